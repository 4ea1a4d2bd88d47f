"""The words that a search ignores, and those that mean the same. frameworks/ adds to both."""

from harness.common.frameworks import listed

_FILLER = """
    a an the is are of in on to with for my and or why how does do when after i it
    error problem issue np
    的 了 在 时 后 下 中 和 与 是 把 被 用 我 吗 呢
    怎么 怎么办 怎么回事 如何 为什么 为啥 什么 请问 求助 解决
    报错 出错 错误 问题 异常 提示 出现 使用 时候 之后 以后 一直
"""
_SYNONYMS = """
    段错误 segfault sigsegv segmentation coredump
    崩溃 闪退 挂掉 crash
    导入 引入 import
    失败 无法 不能 不了 不支持
    找不到 没有 缺少 不存在 缺失
    移除 删除 废弃 弃用 removed deprecated
    不生效 无效 没效果 不起作用 没生效 没用
    不一致 不一样 不同 不匹配 对不上 不对齐 mismatch
    不对 不正确 算错 结果错误 结果不对 结果异常
    形状 维度 shape
    数据类型 dtype
    张量 tensor
    梯度 求导 导数 gradient grad
    损失 损失函数 loss
    权重 weight
    加载 载入 读取 load
    保存 存储 save
    深拷贝 深复制 deepcopy
    除法 相除 divide division
    乘法 相乘 multiply
    矩阵乘法 矩阵相乘 matmul
    转置 transpose
    切片 slice slicing
    整数 整型 integer int
    浮点 浮点数 float
    布尔 bool
    索引 下标 index
    掩码 mask
    填充 padding
    拼接 concat
    池化 pool
    卷积 conv
    全连接 linear
    全连接 dense
    嵌入 embedding
    归一化 norm
    批归一化 batch_norm batchnorm
    交叉熵 cross_entropy
    独热 one_hot onehot
    准确率 accuracy
    插值 缩放 interpolate resize
    上采样 upsample
    显存 内存 memory oom
    精度 误差 precision
    推理 预测 inference
    分布式 distributed
    钩子 hook
    调试 debug
    torch pytorch
"""
FILLER = tuple(dict.fromkeys([*_FILLER.split(), *listed("matching", "filler")]))
_GROUPS = [*map(str.split, _SYNONYMS.strip().splitlines()), *listed("matching", "synonyms")]
SYNONYMS = tuple(map(tuple, _GROUPS))
