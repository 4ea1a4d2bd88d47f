from mindspore import context, ops

context.set_context(mode=context.PYNATIVE_MODE)

orders = []
for epoch in range(3):
    order = ops.randperm(12, seed=epoch + 1)
    orders.append(tuple(order.asnumpy().tolist()))
assert len(set(orders)) == 3, f"every epoch got the same permutation: {orders[0]}"
assert all(sorted(order) == list(range(12)) for order in orders)
