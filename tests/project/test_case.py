from harness.project.case import CaseSpec


def test_english_fills_a_partial_translation():
    fields = {"framework": "toy", "source": "s", "symptoms": [{"hangs": True}]}
    zh = {"title": "标题", "unconfirmed": "英文里已经删掉了"}
    spec = CaseSpec(title="T", cause="C", fix="F", only={"reason": "R"}, zh=zh, **fields)
    assert list(vars(spec.prose("zh")).values()) == ["标题", "C", "F", "R", None, None]
    assert spec.prose("en").title == "T"
