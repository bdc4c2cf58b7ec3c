from tools import generate


def pytest_configure():
    """Tests of the page's scripts import what the build generates."""
    generate.write()
