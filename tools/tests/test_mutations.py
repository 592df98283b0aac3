import random

from sql_oracle.mutations import TOKEN, drop_grouping_key, mutants, valid_queries


def test_a_seed_always_gives_the_same_distinct_mutants() -> None:
    first = mutants(valid_queries(), 300, seed=7)
    assert first == mutants(valid_queries(), 300, seed=7)
    assert len({mutant.template for mutant in first}) == 300


def test_a_grouping_key_is_dropped_whole() -> None:
    tokens = TOKEN.findall("(select 1 group by f(a, b), c having d)")
    results = {" ".join(drop_grouping_key(tokens, random.Random(seed))) for seed in range(20)}
    assert results == {
        "( select 1 group by c having d )",
        "( select 1 group by f ( a , b ) having d )",
    }
