def pytest_addoption(pluginmanager):
    """Not `pytest_plugins`, which pytest refuses when another project runs one of these cases."""
    pluginmanager.import_plugin("harness.frontends.pytest_plugin.hooks")
