import json

import pytest

from playaid.hosting.requirement import public_address

GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.mark.parametrize(
    ("origin", "address"),
    [
        ({"url": "https://example.org/p.git", **GIT}, "git+https://example.org/p.git@abc123"),
        (
            {"url": "https://example.org/p", "subdirectory": "s", **GIT},
            "git+https://example.org/p@abc123#subdirectory=s",
        ),
        ({"url": "https://example.org/p.whl", "archive_info": {}}, "https://example.org/p.whl"),
        ({"url": "https://me:secret@example.org/p.git", **GIT}, ""),
        ({"url": "https://example.org/p.whl?token=secret", "archive_info": {}}, ""),
        ({"url": "ssh://git@example.org/p.git", **GIT}, ""),
        ({"url": "https://localhost/p.git", **GIT}, ""),
        ({"url": "file:///playaid", **GIT}, ""),
        (None, ""),
    ],
)
def test_only_an_address_that_anyone_can_reach_goes_into_a_workflow(origin, address):
    assert public_address(origin and json.dumps(origin)) == address
