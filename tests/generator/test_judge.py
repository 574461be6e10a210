from sudokit.core.geometry import geometry
from sudokit.generator import Request, generate
from sudokit.generator.judge import Judge
from sudokit.grader.rules import load_rules, with_overrides
from sudokit.grader.solving.pool import solver_for


def test_a_pattern_among_singles_earns_nothing_however_the_rules_are_ordered():
    rules = with_overrides({"techniques": {"bug-1": {"cost": 1.3, "level": "beginner"}}})
    order = [entry.id for entry in solver_for(geometry(), rules).entries]
    assert order.index("naked-single") > 2
    request = Request(technique="naked-pair")
    judge = Judge(request, rules, request.geometry, None)
    for made in generate(Request(count=10, technique="naked-single", seed=1), load_rules()):
        assert judge.verdict(made.givens, made.solution).gap >= 2 + order.index("naked-pair")
