from notices.transports.registry import TRANSPORTS


def test_transports_that_share_a_name_share_the_field_for_one_would_replace_the_other():
    fields = [each for transport in TRANSPORTS.values() for each in transport.fields.items()]
    merged = dict(fields)
    assert len(fields) > len(merged)
    assert [name for name, field in fields if field is not merged[name]] == []
