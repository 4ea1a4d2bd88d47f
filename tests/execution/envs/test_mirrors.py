"""Each habit of a mirror, and each tool's settings, on a local index."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack

import pytest
import toy
import toy_mirror
import yaml
from workspace import edit

from harness.common.errors import Blocked, HarnessError
from harness.execution.envs import conda, index, mirrors, network, platform
from harness.execution.envs.condarc import conda_settings
from harness.execution.envs.packed import PackedFiles
from harness.execution.envs.recipes import LockRequest

TOYMATH = LockRequest("toymath", conda=("toymath",))


@pytest.fixture
def serve(space, own_cache, tmp_path, monkeypatch):
    for name in ("XDG_CONFIG_HOME", "XDG_CONFIG_DIRS", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    with ExitStack() as stack:
        yield lambda folder, **habits: stack.enter_context(toy_mirror.serving(folder, **habits))


@pytest.fixture
def undated(space, serve, tmp_path):
    """gear 1.5 came after the matrix's day. Returns a mirror that does not tell."""
    folder = tmp_path / "mirror"
    toy.publish(folder)
    toy.wheel(folder, "gear", "1.5", "def turn(x): return x")
    toy.wheel(folder, "extra", "1.0", "", ["gear"])
    toy_mirror.drop_dates(folder)
    edit(space.matrix, "      2.0:\n", "      2.0: {as_of: 2024-02-01}\n")
    return serve(folder)


def locked(space, release="1.0"):
    lock = yaml.safe_load(next(space.root.glob(f"locks/toy-{release}-*")).read_text())
    return {each["name"]: each["version"] for each in lock["wheels"]}


def test_without_dates_the_nearest_lock_s_versions_are_taken(space, undated, monkeypatch):
    space.repro("env", "lock", "toy-1.0")
    monkeypatch.setenv("PIP_INDEX_URL", undated)
    output = space.repro("env", "lock", "toy-2.0").output
    assert "gives no upload dates" in output
    assert "the versions in toy-1.0-" in output
    assert locked(space, "2.0") == {"gear": "1.0", "toy": "2.0", "toy-plot": "1.0"}


def test_without_dates_or_a_lock_the_mirror_is_blamed(space, undated, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", undated)
    result = space.verify(space.case(), "2.0")
    assert (result.status, result.broken_install) == ("blocked", False)
    assert "mirror gives no upload dates" in result.reason


def test_without_dates_an_unlisted_release_does_not_get_today_s(space, undated, monkeypatch, capfd):
    space.repro("env", "lock", "toy-1.0")
    monkeypatch.setenv("PIP_INDEX_URL", undated)
    script = "from importlib.metadata import version; print('gear', version('gear'))"
    output = space.repro("env", "run", "toy-1.1", "--", "python", "-c", script).output
    assert "gives no upload dates" in output
    assert "gear 1.0" in capfd.readouterr().out


def test_without_dates_pins_keep_the_release_s_lock_and_say_so(space, undated, monkeypatch):
    space.repro("env", "lock", "toy-2.0")
    monkeypatch.setenv("PIP_INDEX_URL", undated)
    folder = space.case(extra="fixed: {packages: [extra]}\n")
    assert "what the pins add" in space.repro("env", "lock", "toy-2.0").output
    (pins,) = yaml.safe_load((folder / "packages.lock").read_text())["locks"].values()
    assert [each["name"] for each in pins["wheels"]] == ["extra"]


def test_dates_on_an_html_index_are_read(space):
    assert str(index.published("toy")[0].uploaded) == "2024-01-01"


@pytest.mark.parametrize(
    ("settings", "gear"),
    [
        (["UV_INDEX"], "0.5"),
        (["UV_INDEX", "UV_INDEX_STRATEGY"], "1.0"),
        (["PIP_EXTRA_INDEX_URL"], "1.0"),
    ],
)
def test_an_extra_index_ranks_as_in_the_tool_that_names_it(
    space, serve, tmp_path, monkeypatch, settings, gear
):
    toy.wheel(tmp_path / "team", "gear", "0.5", "def turn(x): return x")
    for name, value in zip(settings, (serve(tmp_path / "team"), "unsafe-best-match"), strict=False):
        monkeypatch.setenv(name, value)
    space.repro("env", "lock", "toy-1.0")
    assert locked(space)["gear"] == gear
    assert ("1.0" in [each.version for each in index.published("gear")]) == (gear == "1.0")


def test_uv_s_first_index_hides_neither_a_lock_nor_the_matrix_s_index(
    space, serve, tmp_path, monkeypatch
):
    space.repro("env", "lock", "toy-1.0")
    toy.wheel(tmp_path / "team", "gear", "0.5", "def turn(x): return x")
    toy.wheel(tmp_path / "maker", "toy", "4.0", toy.FRAMEWORK.format(version="4.0", total=toy.BUG))
    space.matrix.write_text(toy.MATRIX + f"      4.0: {{index: '{serve(tmp_path / 'maker')}'}}\n")
    monkeypatch.setenv("UV_INDEX", serve(tmp_path / "team"))
    assert space.repro("env", "build", "toy-1.0", "toy-4.0").output.count("healthy") == 2


def test_uv_toml_is_found_from_a_subfolder_with_its_credentials(
    space, serve, index_folder, monkeypatch, dead_url, tmp_path
):
    url = serve(index_folder, login="lab:s3cret")
    (space.root / "uv.toml").write_text(
        'resolution = "lowest"\nexclude-newer = "2001-01-01"\n'
        f'[[index]]\nname = "our-mirror"\nurl = "{url}"\ndefault = true\n'
    )
    monkeypatch.delenv("UV_NO_CONFIG")
    monkeypatch.delenv("PIP_INDEX_URL")
    monkeypatch.chdir(space.case())
    assert mirrors.package_indexes().main == url
    with pytest.raises(HarnessError, match="401"):
        index.published("toy")
    monkeypatch.setenv("UV_INDEX_OUR_MIRROR_USERNAME", "lab")
    monkeypatch.setenv("UV_INDEX_OUR_MIRROR_PASSWORD", "s3cret")
    assert index.published("gear")[0].version == "1.0"
    assert mirrors.package_indexes().credentials(dead_url) is None
    space.repro("env", "pack", "toy-1.0", "--output", tmp_path / "pack")
    assert b"s3cret" not in (tmp_path / "pack").read_bytes()
    assert locked(space)["gear"] == "1.0"


@pytest.mark.parametrize("variable", ["PIP_EXTRA_INDEX_URL", "UV_INDEX"])
def test_an_extra_index_may_answer_403_and_give_only_md5(
    space, serve, tmp_path, monkeypatch, variable
):
    toy.wheel(tmp_path / "team", "gear", "1.7", "def turn(x): return x")
    toy_mirror.use_md5(tmp_path / "team")
    monkeypatch.setenv(variable, serve(tmp_path / "team", missing=403))
    space.repro("env", "build", "toy-1.0")
    assert locked(space)["gear"] == "1.7"
    assert index.published("toy")[0].version == "0.9"


def test_the_main_index_s_403_is_an_error(space, serve, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", serve(tmp_path, missing=403))
    with pytest.raises(HarnessError, match="403"):
        index.published("toy")


@pytest.mark.parametrize(
    ("key", "file"), [("index", ""), ("wheel", "toy/toy-4.0-py3-none-any.whl")]
)
def test_a_variable_that_names_another_build_is_noticed(
    space, serve, tmp_path, monkeypatch, key, file
):
    for cuda in ("cu118", "cu126"):
        source = toy.FRAMEWORK.format(version="4.0", total=toy.BUG) + f"CUDA = {cuda!r}"
        toy.wheel(tmp_path / cuda, "toy", "4.0", source)
    space.matrix.write_text(toy.MATRIX + f"      4.0: {{{key}: '${{MAKERS}}'}}\n")
    monkeypatch.setenv("MAKERS", serve(tmp_path / "cu118") + file)
    old = space.python("4.0")
    monkeypatch.setenv("MAKERS", serve(tmp_path / "cu118") + file)  # a mirror of the same build
    assert space.python("4.0") == old
    monkeypatch.setenv("MAKERS", serve(tmp_path / "cu126") + file)
    with pytest.raises(Blocked, match=r"another build than the one at \$\{MAKERS\}"):
        space.python("4.0")
    space.repro("env", "lock", "toy-4.0")
    installed = next(space.python("4.0").parents[1].glob("lib/*/site-packages/toy/__init__.py"))
    assert "cu126" in installed.read_text()


@pytest.fixture
def builds(serve, tmp_path):
    """The addresses of two indexes with other builds of toy 4.0. Each needs a password."""
    found = {}
    for cuda, needs in (("cu118", "absent"), ("cu126", "gear")):
        source = toy.FRAMEWORK.format(version="4.0", total=toy.BUG) + f"CUDA = {cuda!r}"
        toy.wheel(tmp_path / cuda, "toy", "4.0", source, [needs])
        toy_mirror.drop_dates(tmp_path / cuda)
        found[cuda] = serve(tmp_path / cuda, login="me:pw").replace("://", "://me:pw@")
    return found


def installed_source(space, release):
    folder = space.python(release).parents[1]
    return next(folder.glob("lib/*/site-packages/toy/__init__.py")).read_text()


@pytest.mark.parametrize(
    "setting", ["PIP_EXTRA_INDEX_URL", "UV_INDEX", "PIP_FIND_LINKS", "PIP_INDEX_URL"]
)
def test_the_matrix_s_index_decides_the_build(
    space, builds, tmp_path, monkeypatch, index_url, setting
):
    entry = f"{{index: '{builds['cu126']}', as_of: 2024-02-01}}"
    space.matrix.write_text(toy.MATRIX + f"      4.0: {entry}\n")
    monkeypatch.setenv("PIP_EXTRA_INDEX_URL", index_url)
    other = str(tmp_path / "cu118/toy") if "LINKS" in setting else builds["cu118"]
    monkeypatch.setenv(setting, f"{other} {index_url}" if "EXTRA" in setting else other)
    assert "cu126" in installed_source(space, "4.0")
    assert locked(space, "4.0")["gear"] == "1.0"
    space.repro("env", "pack", "toy-4.0", "--output", tmp_path / "pack")


def test_a_release_that_the_matrix_s_index_lacks_comes_from_the_others(space, builds):
    edit(space.matrix, "      2.0:\n", f"      2.0: {{index: '{builds['cu126']}'}}\n")
    assert "healthy" in space.repro("env", "build", "toy-2.0").output


def test_another_index_in_the_matrix_is_noticed(space, builds):
    space.matrix.write_text(toy.MATRIX + f"      4.0: {{index: '{builds['cu126']}'}}\n")
    space.repro("env", "lock", "toy-4.0")
    edit(space.matrix, builds["cu126"], builds["cu118"])
    with pytest.raises(Blocked, match="another build than the one at http://127"):
        space.python("4.0")


def test_a_locked_dependency_is_taken_from_whichever_index_has_it(
    space, serve, tmp_path, monkeypatch
):
    space.repro("env", "lock", "toy-1.0")
    toy.wheel(tmp_path / "team", "gear", "1.0", "raise ImportError('another build')")
    monkeypatch.setenv("UV_INDEX", serve(tmp_path / "team"))
    assert "healthy" in space.repro("env", "build", "toy-1.0").output


@pytest.mark.parametrize("value", ["", " "])
def test_an_empty_variable_is_not_blamed_on_the_release(space, serve, monkeypatch, value):
    space.matrix.write_text(toy.MATRIX + "      4.0: {index: '${MAKERS}'}\n")
    monkeypatch.setenv("MAKERS", value)
    result = space.verify(space.case(), "4.0")
    assert (result.status, result.broken_install) == ("blocked", False)
    assert "set MAKERS" in result.reason


@pytest.mark.parametrize("kind", ["", "explicit = true"])
def test_uv_s_default_index_may_be_given_by_name(space, serve, index_url, monkeypatch, kind):
    (space.root / "uv.toml").write_text(f'[[index]]\nname = "lab"\nurl = "{index_url}"\n{kind}\n')
    monkeypatch.delenv("UV_NO_CONFIG")
    monkeypatch.setenv("UV_DEFAULT_INDEX", "lab")
    assert mirrors.package_indexes().ordered == ({"name": "lab", "url": index_url},)
    space.repro("env", "lock", "toy-1.0")


def test_pip_s_proxy_is_used(space, serve, index_folder, monkeypatch, dead_url, tmp_path):
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("PIP_INDEX_URL", dead_url)
    monkeypatch.setenv("PIP_PROXY", serve(index_folder).split("/")[2])
    assert index.published("toy")[0].version == "0.9"
    space.repro("env", "pack", "toy-1.0", "--output", tmp_path / "pack")


def test_condarc_is_read_where_conda_reads_it_and_in_its_order(serve, tmp_path, monkeypatch):
    monkeypatch.delenv("REPRO_CONDA_FORGE", raising=False)
    for variable, value, file in (
        ("CONDA_EXE", "base/bin/conda", "base/.condarc"),
        ("CONDA_ROOT", "root", "root/condarc.d/site.yml"),
        ("HOME", "home", "home/.condarc"),
        ("CONDA_PREFIX", "env", "env/.condarc"),
    ):
        monkeypatch.setenv(variable, str(tmp_path / value))
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(f"channel_alias: https://mirror.example/{variable}\n")
        assert conda_settings().channel == f"https://mirror.example/{variable}/conda-forge"


@pytest.fixture
def private(space, serve, index_folder, channel, tmp_path, monkeypatch):
    """The certificate of the authority that has signed the index and the channel."""
    if not shutil.which("openssl"):
        pytest.skip("openssl is needed to make certificates")
    authority, context = toy_mirror.private_authority(tmp_path)
    url = serve(index_folder, tls=context)
    monkeypatch.setenv("PIP_INDEX_URL", url)
    monkeypatch.setenv("REPRO_CONDA_FORGE", f"{url}conda-forge")
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.setenv("LAB_CA", str(authority))
    return str(authority)


@pytest.mark.parametrize("setting", ["PIP_CERT", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "condarc"])
def test_a_certificate_that_is_named_to_one_tool_serves_all(
    space, private, tmp_path, monkeypatch, setting
):
    if setting == "condarc":
        (tmp_path / "condarc").write_text("ssl_verify: ${LAB_CA}\n")
    else:
        monkeypatch.setenv(setting, private)
    space.repro("env", "lock", "toy-1.0")
    assert index.published("toy")[0].version == "0.9"
    conda.install(
        conda.resolve(TOYMATH, tmp_path), tmp_path / "prefix", tmp_path, PackedFiles(tmp_path)
    )
    assert (tmp_path / "prefix/lib/libtoymath.so.1").exists()


def test_threads_share_the_user_s_certificate(space, private, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", private)
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(conda.resolve, TOYMATH, tmp_path / str(n)) for n in range(8)]
        while not all(job.done() for job in jobs):
            assert os.environ["SSL_CERT_FILE"] == private
            wait(jobs, 0.001)
    assert all("toymath" in job.result()[0].file for job in jobs)


def test_an_unknown_authority_is_refused_unless_condarc_says_otherwise(space, private, tmp_path):
    with pytest.raises(Blocked):
        conda.resolve(TOYMATH, tmp_path)
    (tmp_path / "condarc").write_text("ssl_verify: false\n")
    assert "toymath" in conda.resolve(TOYMATH, tmp_path)[0].file
    with pytest.raises(HarnessError, match="CERTIFICATE_VERIFY_FAILED"):
        index.published("toy")
    assert "certificate" in space.repro("env", "lock", "toy-1.0", code=1).output.lower()


def test_condarc_s_proxy_and_variables_are_used(
    space, serve, index_folder, channel, tmp_path, monkeypatch, dead_url
):
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    (tmp_path / "condarc").write_text(
        f"channel_alias: ${{OUR_MIRROR}}\nproxy_servers: {{http: '{serve(index_folder)}'}}\n"
    )
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    monkeypatch.setenv("OUR_MIRROR", dead_url.rstrip("/"))
    (package,) = conda.resolve(TOYMATH, tmp_path)
    assert package.file == f"{platform.conda_subdir()}/toymath-1-0.tar.bz2"
    assert len(b"".join(network.chunks(conda.address(package), conda=True))) == package.size


@pytest.mark.parametrize(("text", "warned"), [("a: [", True), ("# nothing yet\n", False)])
def test_an_unreadable_condarc_is_named(serve, tmp_path, monkeypatch, caplog, text, warned):
    (tmp_path / "condarc").write_text(text)
    monkeypatch.setenv("CONDARC", str(tmp_path / "condarc"))
    assert conda_settings().channel.endswith("conda-forge")
    assert (str(tmp_path / "condarc") in caplog.text) == warned
