from hypothesis import settings

FULL, QUICK = 100, 25


def examples(count):
    """Settings for a property test: `count` examples, or fewer under the `quick` profile."""
    return settings(max_examples=count * settings().max_examples // FULL)
