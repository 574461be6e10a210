import gc
import weakref

from sudokit.constraints.cage import Cage
from sudokit.core.geometry import geometry
from sudokit.core.memo import GEOMETRIES_KEPT, by_geometry


def test_answers_are_remembered_for_the_latest_geometries_only():
    asked = []
    index_of = by_geometry(lambda shape, cell: asked.append(cell) or shape.index(cell))
    shapes = []
    for cell in geometry().cells:
        shape = geometry(constraints=[Cage([cell], 5)])
        assert index_of(shape)(cell) == index_of(shape)(cell) == len(shapes)
        shapes.append(weakref.ref(shape))
    gc.collect()
    assert len(asked) == 81
    assert sum(shape() is not None for shape in shapes) == GEOMETRIES_KEPT
