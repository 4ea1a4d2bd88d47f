"""Sentence classifier with mean pooling. Worked on 2.5, fails after upgrading."""

import argparse

import paddle
from paddle import nn

parser = argparse.ArgumentParser()
parser.add_argument("--vocab_size", type=int, default=500)
parser.add_argument("--hidden", type=int, default=32)
parser.add_argument("--max_len", type=int, default=12)
parser.add_argument("--batch_size", type=int, default=4)
parser.add_argument("--lr", type=float, default=5e-4)
parser.add_argument("--steps", type=int, default=10)
args = parser.parse_args()


class Classifier(nn.Layer):
    def __init__(self, vocab_size, hidden, num_labels=2):
        super().__init__()
        self.embedding = nn.Embedding(vocab_size, hidden, padding_idx=0)
        self.norm = nn.LayerNorm(hidden)
        self.encoder = nn.Sequential(
            nn.Linear(hidden, hidden * 2),
            nn.GELU(),
            nn.Linear(hidden * 2, hidden),
        )
        self.head = nn.Linear(hidden, num_labels)

    def pool(self, states, mask):
        mask = mask.unsqueeze(-1)
        summed = (states * mask).sum(axis=1)
        return summed / mask.sum(axis=1)

    def forward(self, input_ids):
        mask = (input_ids != 0).astype("int64")
        states = self.embedding(input_ids)
        states = self.norm(states + self.encoder(states))
        return self.head(self.pool(states, mask))


def count_parameters(model):
    return sum(int(p.numel()) for p in model.parameters())


def main():
    paddle.seed(1)
    model = Classifier(args.vocab_size, args.hidden)
    print("parameters:", count_parameters(model))
    schedule = paddle.optimizer.lr.LinearWarmup(args.lr, 3, 0.0, args.lr)
    optimizer = paddle.optimizer.AdamW(
        learning_rate=schedule,
        parameters=model.parameters(),
        weight_decay=0.01,
        grad_clip=nn.ClipGradByGlobalNorm(1.0),
    )
    criterion = nn.CrossEntropyLoss()
    history = []
    for step in range(args.steps):
        input_ids = paddle.randint(0, args.vocab_size, [args.batch_size, args.max_len])
        labels = paddle.randint(0, 2, [args.batch_size])
        loss = criterion(model(input_ids), labels)
        loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.clear_grad()
        history.append(loss.item())
        print(step, history[-1])


main()
