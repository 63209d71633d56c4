"""The tests' browser reaches this machine's 127.0.0.1, and nothing else."""

import pytest
from playwright.sync_api import Error


def test_even_another_name_for_this_machine_leads_nowhere(new_context, serve, tmp_path):
    (tmp_path / "index.html").write_text("Here")
    server, page = serve(tmp_path), new_context().new_page()
    assert page.goto(server.url).ok
    with pytest.raises(Error, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(server.url.replace("127.0.0.1", "localhost"))
