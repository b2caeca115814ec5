from scripts.client_types import declarations


def test_the_clients_types_are_those_of_the_servers_structs():
    for path, text in declarations().items():
        assert path.read_text("utf-8") == text, "Run python -m scripts.client_types"
