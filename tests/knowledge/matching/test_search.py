import pytest
from search_vectors import INDEX, VECTORS

from harness.knowledge.matching.search import ranked


@pytest.mark.parametrize("vector", VECTORS["searches"], ids=lambda vector: vector["query"])
def test_vector(vector):
    assert ranked(INDEX, vector["query"]) == vector["cases"]
