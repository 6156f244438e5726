"""The module whose training step each release saves as model.mlir, for 2 images of 3 x 16 x 16."""

import torch
from torch.nn import functional


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.patches = torch.nn.Conv2d(3, 64, 4, stride=4)
        self.positions = torch.nn.Embedding(16, 64)
        self.norm = torch.nn.LayerNorm(64)
        self.heads = torch.nn.Linear(64, 3 * 64)

    def forward(self, images):
        x = self.patches(images).flatten(2).transpose(1, 2)
        x = self.norm(x + self.positions(torch.arange(16)))
        query, key, value = self.heads(x).view(-1, 16, 3, 2, 32).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value)
        return torch.cat([attended, query], 1).relu_().mean()
