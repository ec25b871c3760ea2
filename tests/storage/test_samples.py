"""What was once stored must always be read back whole."""

from tests.storage import samples


def test_every_frozen_sample_decodes_whole():
    """If this fails, a stored name has changed or gone, or a new field has no default."""
    for sample in samples.frozen():
        assert samples.is_within(sample, samples.stored(samples.decoded(sample))), sample


def test_every_kind_field_and_enum_member_has_a_frozen_sample():
    lacking = [part for _, parts in samples.missing(samples.frozen()) for part in parts]
    assert lacking == [], "run: python -m tests.storage.samples"


def test_a_kind_a_field_or_a_member_without_a_sample_is_noticed():
    kept = [each for each in samples.frozen() if each["kind"] != "Held"]
    kept = [each for each in kept if each["fact"].get("how") != "expelled"]
    for each in kept:
        each["fact"].pop("announce", None)
    lacking = {part for _, parts in samples.missing(kept) for part in parts}
    assert {"Held", "Scheduled.announce", "Departure.EXPELLED"} <= lacking
