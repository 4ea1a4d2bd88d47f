"""A guard covers only the name that it tests, and only the code that it really guards."""

import re
import textwrap

import harness

# The target has kit.ops.fresh and kit.nn.resize. It lacks kit.fluid, kit.ops.gone,
# kit.ops.resize and Tensor.old. A comment names what must be found on its line.
TESTS = """
    if hasattr(kit.ops, "gone"):
        kit.ops.gone()
        kit.ops.resize()  # kit.ops.resize
    else:
        kit.ops.gone()  # kit.ops.gone
    kit.ops.gone()  # kit.ops.gone
    def elsewhere(): kit.ops.gone()  # kit.ops.gone
    ---
    print(hasattr(kit, "fluid"))
    kit.fluid.layers.fc()  # kit.fluid.layers.fc
    ---
    if hasattr(kit, "ops"): kit.ops.gone()  # kit.ops.gone
    if hasattr(kit, "fluid"): kit.fluid.layers.fc()
    if hasattr(kit.fluid, "layers"): pass  # kit.fluid
    if hasattr(other, "gone"): kit.ops.gone()  # kit.ops.gone
    if hasattr(kit.ops, "go"): kit.ops.gone()  # kit.ops.gone
    ---
    if not hasattr(kit.ops, "gone"): kit.ops.gone()  # kit.ops.gone
    else: kit.ops.gone()
    if not hasattr(kit.ops, "fresh"): kit.ops.gone()
    ---
    hasattr(kit.ops, "gone") and kit.ops.gone()
    not hasattr(kit.ops, "gone") or kit.ops.gone()
    hasattr(kit.ops, "gone") or kit.ops.gone()  # kit.ops.gone
    kit.ops.gone() and hasattr(kit.ops, "gone")  # kit.ops.gone
    if fast and hasattr(kit.ops, "gone"): kit.ops.gone()
    if fast or hasattr(kit.ops, "gone"): kit.ops.gone()  # kit.ops.gone
    ---
    if fast and hasattr(kit.ops, "fresh"): pass
    else: kit.ops.gone()  # kit.ops.gone
    if hasattr(kit.ops, "fresh") and hasattr(kit.nn, "resize"): pass
    else: kit.ops.gone()
    if hasattr(kit.ops, "fresh") and hasattr(kit, "fluid"): pass
    else: kit.ops.gone()  # kit.ops.gone
    if hasattr(kit.ops, "fresh"): pass
    elif hasattr(kit, "fluid"): pass
    else: kit.ops.gone()
    ---
    kit.ops.gone() if hasattr(kit.ops, "gone") else None
    [kit.ops.gone(x) for x in xs if hasattr(kit.ops, "gone")]
    while hasattr(kit.ops, "gone"): kit.ops.gone()
    kit.ops.gone()  # kit.ops.gone
    ---
    if getattr(kit.ops, "gone", None) is not None: kit.ops.gone()
    if callable(getattr(kit.ops, "gone", None)): kit.ops.gone()
    if getattr(kit.ops, "gone", True): kit.ops.gone()  # kit.ops.gone
    if "gone" in dir(kit.ops): kit.ops.gone()
    if "gone" not in dir(kit.ops): kit.ops.gone()  # kit.ops.gone
    if importlib.util.find_spec("kit.fluid"): import kit.fluid
    ---
    def early():
        kit.ops.gone()  # kit.ops.gone
        if not hasattr(kit.ops, "gone"): return
        kit.ops.gone()
    def fallback():
        if hasattr(kit.ops, "fresh"): return kit.ops.fresh()
        return kit.ops.gone()
    def sometimes():
        if fast:
            if not hasattr(kit.ops, "gone"): return
        kit.ops.gone()  # kit.ops.gone
    ---
    for x in xs:
        if not hasattr(kit.ops, "gone"): continue
        kit.ops.gone()
    kit.ops.gone()  # kit.ops.gone
    ---
    def choose(x):
        match x:
            case 1:
                if not hasattr(kit.ops, "gone"): return
            case 2: kit.ops.gone()  # kit.ops.gone
    ---
    assert hasattr(kit.ops, "gone")
    kit.ops.gone()  # kit.ops.gone
    if not hasattr(kit, "fluid"): raise RuntimeError("too new")
    kit.fluid.layers  # kit.fluid.layers
    ---
    if hasattr(kit, "fluid"):
        def old(): kit.fluid.layers.fc()
        layers = kit.fluid.layers
    layers.fc()  # kit.fluid.layers.fc
    ---
    if hasattr(kit.ops, "gone"): kit.ops.gone = logged(kit.ops.gone)
    kit.ops.gone()  # kit.ops.gone
    ---
    if not hasattr(kit.ops, "mine"): kit.ops.mine = print
    kit.ops.mine()
    ---
    class Net(kit.nn.Drop):
        def run(self, x: kit.Tensor):
            if not hasattr(self, "cache"): kit.ops.gone()  # kit.ops.gone
            if hasattr(x, "old"): x.old()
            x.old()  # kit.Tensor.old
"""
FLAGS = """
    OLD = hasattr(kit.ops, "gone")
    def run():
        if OLD: kit.ops.gone()
        if not OLD: kit.ops.gone()  # kit.ops.gone
    def shadowed(OLD):
        if OLD: kit.ops.gone()  # kit.ops.gone
    ---
    old = hasattr(kit.ops, "gone")
    if forced: old = True
    if old: kit.ops.gone()  # kit.ops.gone
    ---
    DEBUG = False
    if DEBUG: kit.ops.gone()  # kit.ops.gone
    ---
    def has_fluid(): return hasattr(kit, "fluid")
    if has_fluid(): kit.fluid.layers.fc()
    ---
    class Model:
        def __init__(self): self.is_legacy = hasattr(kit.ops, "gone")
        def run(self):
            if self.is_legacy: kit.ops.gone()
            kit.ops.gone()  # kit.ops.gone
    ---
    try:
        import kit.fluid as fluid
        HAS_FLUID = True
    except Exception:
        HAS_FLUID = False
    if HAS_FLUID: fluid.layers.fc()
    fluid.layers.fc()  # kit.fluid.layers.fc
    ---
    try: from kit import fluid
    except ImportError: fluid = None
    if fluid is not None: fluid.layers.fc()
    fluid and fluid.layers.fc()
    if fast and fluid: fluid.layers.fc()
    backend = chosen or fluid  # kit.fluid
    def run():
        if fluid is None: return
        fluid.layers.fc()
    fluid.layers.fc()  # kit.fluid.layers.fc
"""
TRIES = """
    try:
        import json
        kit.fluid.layers.fc()  # kit.fluid.layers.fc
    except Exception as error:
        print("failed", error)
    ---
    try:
        import kit.fluid as fluid  # kit.fluid
        train(fluid.layers.fc())  # kit.fluid.layers.fc
    except:
        kit.ops.gone()  # kit.ops.gone
    ---
    try:
        import yaml
        kit.ops.gone()  # kit.ops.gone
    except ImportError:
        pass
    ---
    try:
        import kit.fluid as fluid
        fluid.layers.fc()
        kit.ops.gone()  # kit.ops.gone
    except ImportError:
        pass
    else:
        fluid.layers.fc()
    finally:
        kit.fluid.layers  # kit.fluid.layers
    ---
    try: from kit import ops
    except ImportError: from compat import ops
    ops.gone()  # kit.ops.gone
    ---
    try: from kit import fluid
    except ImportError: from compat import fluid
    fluid.layers.fc()
    kit.fluid.layers.fc()  # kit.fluid.layers.fc
    ---
    resize = print
    try: from kit.ops import resize
    except ImportError: pass
    resize()
    ---
    try:
        from kit.ops import gone
        size = gone()
    except Exception:
        from kit.ops import fresh as gone
    ---
    try:
        import apex
        from kit.ops import fresh
    except ImportError:
        kit.ops.gone()  # kit.ops.gone
    ---
    try:
        from kit.ops import gone  # kit.ops.gone
        import kit.fluid
    except ModuleNotFoundError:
        pass
    ---
    try:
        kit.ops.gone()
        from kit.ops import resize  # kit.ops.resize
        def later(): kit.fluid.layers  # kit.fluid.layers
    except (AttributeError, ValueError):
        pass
    kit.ops.gone()  # kit.ops.gone
    ---
    try: import kit.fluid  # kit.fluid
    except ImportError: sys.exit("needs fluid")
    except Exception: pass
    try: kit.ops.gone()  # kit.ops.gone
    except ValueError: pass
    ---
    try: x = kit.ops.gone()
    except Exception: x = kit.ops.fresh()
    try: x = kit.ops.fresh()
    except AttributeError: x = kit.ops.gone()
    except OSError: kit.ops.gone()  # kit.ops.gone
    ---
    try:
        settings.name
        kit.ops.fresh()
    except AttributeError: kit.ops.gone()  # kit.ops.gone
    ---
    def run():
        try: import kit.fluid as fluid
        except ImportError: return
        fluid.layers.fc()
    ---
    with contextlib.suppress(ImportError):
        import kit.fluid
        kit.ops.gone()  # kit.ops.gone
    with suppress(AttributeError): kit.ops.gone()
    with suppress(Exception): train(kit.ops.gone())  # kit.ops.gone
    ---
    if TYPE_CHECKING: from kit.fluid import layers
    layers.fc()  # kit.fluid.layers.fc
"""


def test_exactly_the_unguarded_uses_are_found(project):
    app, marked = project.root / "app", []
    app.mkdir()
    programs = [part for text in (TESTS, FLAGS, TRIES) for part in text.split("---")]
    files = {}
    for number, program in enumerate(programs):
        code = "import kit" + textwrap.dedent(program)
        (app / f"{number}.py").write_text(code)
        files[f"app/{number}.py"] = lines = code.split("\n")
        for line in lines:
            if name := re.search(r"# (\S+)$", line):
                marked.append((f"app/{number}.py", line, name[1]))
    scan = harness.scan("app", to="kit-2.0")
    assert not scan.unreadable
    found = [(it.file, files[it.file][it.line - 1], it.name) for it in scan.findings]
    assert sorted(found) == sorted(marked)
