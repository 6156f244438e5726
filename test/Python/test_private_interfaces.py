"""PyTorch's private names are used in one file, so that a new release is checked there."""

import re

from harness import ROOT


def test_no_other_file_names_a_private_part_of_pytorch():
    private = re.compile(r"\b(torch|aten)(\.\w+)*(\.| import )_[a-zA-Z]")
    files = (ROOT / "python").rglob("*.py")
    # An op's name in a string is part of the saved form.
    users = [each.name for each in files if private.search(each.read_text().replace('"aten.', ""))]
    assert users == ["_torch_private.py"]
