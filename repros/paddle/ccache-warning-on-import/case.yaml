title: import paddle warns about ccache though nothing is compiled
framework: paddle
source: https://github.com/PaddlePaddle/Paddle/issues/75836
reported: {version: "3.1.0"}
cause: The extension builder looks for ccache while paddle is being imported.
fix: Filter the warning before the import.
symptoms:
  - prints: No ccache found. Please be aware that recompiling
# So that a host's own ccache is not found.
broken: {env: {PATH: /nonexistent}}
fixed: {env: {PATH: /nonexistent}}
only: {versions: ">=2.6", reason: Older releases cannot be imported with an empty PATH.}
tags: [import]
kind: bug
zh:
  title: import paddle 时提示找不到 ccache，但并没有编译任何东西
  cause: 导入 paddle 时，自定义算子的编译工具就会去查找 ccache。
  fix: 在导入之前过滤掉这条警告。
  reason: 更早的版本在 PATH 为空时无法导入。
