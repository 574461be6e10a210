from sudokit_m_wing import m_wing

from sudokit.testing import assert_sound


def test_m_wing_is_sound() -> None:
    assert_sound(m_wing)
