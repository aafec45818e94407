"""Answers to lesson 07 in the styles that learners use."""


# %% right select_features
def select_features(table, labels, n):
    scores = []
    for j in range(len(table[0])):
        groups = {}
        for row, label in zip(table, labels):
            groups.setdefault(label, []).append(row[j])
        grand = sum(row[j] for row in table) / len(table)
        between = within = 0
        for values in groups.values():
            mean = sum(values) / len(values)
            between += len(values) * (mean - grand) ** 2
            within += sum((value - mean) ** 2 for value in values)
        scores.append((between / within, j))
    return {j for _, j in sorted(scores)[-n:]}


# %% right select_features
def select_features(X, y, n):
    X = X.astype(np.float32)
    _, codes = np.unique(y, return_inverse=True)
    fitted = np.array([X[codes == c].mean(axis=0) for c in range(codes.max() + 1)])[codes]
    explained = fitted.var(axis=0) / X.var(axis=0)  # ranks the columns as F does
    return np.argpartition(explained, -n)[-n:]


# %% right select_features
def select_features(X, y, n):
    design = np.array([[label == c for c in set(y)] for label in y], dtype=float)
    residuals = X - design @ np.linalg.lstsq(design, X)[0]
    return sorted(np.argsort(residuals.var(axis=0) / X.var(axis=0))[:n].tolist())


# %% wrong select_features library_call
from sklearn.feature_selection import f_classif


def select_features(X, y, n):
    return np.argsort(f_classif(X, y)[0])[-n:]


# %% wrong select_features sizes_left_out
def select_features(X, y, n):
    between = within = 0
    for label in set(y):
        rows = X[y == label]
        between += (rows.mean(0) - X.mean(0)) ** 2
        within += rows.var(0) * len(rows)
    return list(np.argsort(between / within)[-n:])


# %% wrong select_features variances_summed
def select_features(X, y, n):
    groups = [X[y == label] for label in set(y)]
    between = sum(len(g) * (g.mean(0) - X.mean(0)) ** 2 for g in groups)
    return np.argsort(between / np.mean([g.var(0) for g in groups], axis=0))[::-1][:n]


# %% wrong select_features
def select_features(X, y, n):
    groups = [X[y == label] for label in range(len(set(y)))]
    between = sum(len(g) * (g.mean(0) - X.mean(0)) ** 2 for g in groups)
    return np.argsort(between / sum(len(g) * g.var(0) for g in groups))[-n:]


# %% right pca_fit
def pca_fit(X, n_components):
    values, vectors = np.linalg.eig(np.atleast_2d(np.cov(X.T)))
    order = np.argsort(values)[::-1][:n_components]
    return X.mean(0), np.linalg.qr(vectors.real[:, order])[0].T, values[order] / values.sum()


# %% right pca_fit
from scipy.linalg import eigh


def pca_fit(data, m):
    data = data.astype(np.float32)
    centred = data - data.mean(axis=0)
    values, vectors = eigh(centred.T @ centred)
    return [data.mean(axis=0), -vectors.T[::-1][:m], values[::-1][:m] / values.sum()]


# %% right pca_fit
def pca_fit(X, n_components):
    n, d = X.shape
    mean = [sum(X[:, j]) / n for j in range(d)]
    cov = [
        [sum((x[i] - mean[i]) * (x[j] - mean[j]) for x in X) for j in range(d)] for i in range(d)
    ]
    turn = np.linalg.qr(np.random.normal(size=(d, d)))[0]  # gives any basis of a tie
    values, vectors = np.linalg.eigh(turn.T @ cov @ turn)
    best = sorted(range(d), key=lambda i: -values[i])[:n_components]
    return mean, [list(turn @ vectors[:, i]) for i in best], [values[i] / sum(values) for i in best]


# %% wrong pca_fit library_call
from sklearn.decomposition import PCA


def pca_fit(X, n_components):
    model = PCA(n_components).fit(X)
    return model.mean_, model.components_, model.explained_variance_ratio_


# %% wrong pca_fit eigenvectors_as_rows
def pca_fit(X, n_components):
    values, vectors = np.linalg.eig(np.cov(X.T))
    order = np.argsort(-values)[:n_components]
    return X.mean(0), vectors[order], values[order] / values.sum()


# %% wrong pca_fit eigenvectors_as_rows
def pca_fit(X, n_components):
    _, S, Vt = np.linalg.svd(X - X.mean(0))
    return X.mean(0), Vt.T[:n_components], (S**2 / sum(S**2))[:n_components]


# %% wrong pca_fit smallest_first
def pca_fit(X, n_components):
    values, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
    return X.mean(0), vectors[:, :n_components].T, values[::-1][:n_components] / values.sum()


# %% wrong pca_fit not_centred
def pca_fit(X, n_components):
    values, vectors = np.linalg.eigh(X.T @ X)
    return X.mean(0), vectors.T[::-1][:n_components], values[::-1][:n_components] / values.sum()


# %% wrong pca_fit ratio_over_kept
def pca_fit(X, n_components):
    values, vectors = np.linalg.eigh(np.cov(X.T))
    kept = values[::-1][:n_components]
    return X.mean(0), vectors.T[::-1][:n_components], kept / kept.sum()


# %% wrong pca_fit variances_for_ratios
def pca_fit(X, n_components):
    _, S, Vt = np.linalg.svd(X - X.mean(0))
    return X.mean(0), Vt[:n_components], S[:n_components] ** 2 / (len(X) - 1)


# %% wrong pca_fit columns_scaled
def pca_fit(X, n_components):
    values, vectors = np.linalg.eigh(np.corrcoef(X.T))
    return X.mean(0), vectors.T[::-1][:n_components], values[::-1][:n_components] / values.sum()


# %% wrong pca_fit rows_for_columns
def pca_fit(X, n_components):
    values, vectors = np.linalg.eigh(np.cov(X - X.mean(0)))
    return X.mean(0), vectors.T[::-1][:n_components], values[::-1][:n_components] / values.sum()


# %% right pca_encode
def pca_encode(X, mean, components):
    return [[sum((a - m) * c for a, m, c in zip(x, mean, v)) for v in components] for x in X]


# %% right pca_encode
def pca_encode(X, mean, components):
    return np.einsum("nd,md->nm", np.float32(X - mean), np.float32(components))


# %% right pca_encode
def pca_encode(rows, centre, axes):
    return np.linalg.lstsq(axes.T, (rows - centre).T)[0].T


# %% wrong pca_encode own_mean
def pca_encode(X, mean, components):
    return [components.dot(x - np.mean(X, axis=0)) for x in X]


# %% wrong pca_encode components_as_columns
def pca_encode(X, mean, components):
    return np.dot(X - mean, components)


# %% right pca_decode
def pca_decode(Z, mean, components):
    points = []
    for scores in Z:
        point = list(mean)
        for score, direction in zip(scores, components):
            point = [p + score * step for p, step in zip(point, direction)]
        points.append(point)
    return points


# %% right pca_decode
def pca_decode(Z, mean, components):
    return np.float32(mean) + (Z[:, :, None] * components).astype(np.float32).sum(axis=1)


# %% right pca_decode
def pca_decode(scores, centre, axes):
    return scores @ np.linalg.pinv(axes.T) + centre


# %% wrong pca_decode mean_not_restored
def pca_decode(Z, mean, components):
    return [sum(score * v for score, v in zip(z, components)) for z in Z]


# %% right components_needed
def components_needed(variance_ratio, target):
    total = 0
    for count, ratio in enumerate(variance_ratio, start=1):
        total += ratio
        if total >= target:
            return count


# %% right components_needed
def components_needed(ratios, target):
    return np.searchsorted(np.cumsum(ratios, dtype=np.float32), target) + 1


# %% right components_needed
def components_needed(ratios, target):
    return 0 if target <= 1e-12 else 1 + components_needed(ratios[1:], target - ratios[0])


# %% wrong components_needed strictly_above
def components_needed(variance_ratio, target):
    for count in range(1, len(variance_ratio) + 1):
        if sum(variance_ratio[:count]) > target:
            return count


# %% wrong components_needed index_for_count
def components_needed(variance_ratio, target):
    return np.searchsorted(np.cumsum(variance_ratio), target)


# %% right forward_pass
def forward_pass(X, layers):
    outputs = [X.tolist()]
    for W, b, relu in layers:
        rows = []
        for row in outputs[-1]:
            sums = [b[j] + sum(h * W[i][j] for i, h in enumerate(row)) for j in range(len(b))]
            rows.append([max(s, 0) for s in sums] if relu else sums)
        outputs.append(rows)
    return outputs


# %% right forward_pass
def forward_pass(X, layers):
    if not layers:
        return (X,)
    W, b, relu = layers[0]
    H = np.float32(X).dot(np.float32(W)) + np.float32(b)
    if relu:
        H[H < 0] = 0
    return (X, *forward_pass(H, layers[1:]))


# %% right forward_pass
from itertools import accumulate


def through(H, layer):
    return np.clip(H @ layer[0] + layer[1], 0 if layer[2] else -np.inf, None)


def forward_pass(rows, network):
    return list(accumulate(network, through, initial=rows))


# %% wrong forward_pass max_for_maximum
def forward_pass(X, layers):
    outputs = [X]
    for W, b, relu in layers:
        X = X.dot(W) + b
        if relu:
            X = np.max(X, 0)
        outputs.append(X)
    return outputs


# %% wrong forward_pass sums_for_outputs
def forward_pass(X, layers):
    outputs = [X]
    for W, b, relu in layers:
        X = X.dot(W) + b
        outputs.append(X)
        if relu:
            X = X * (X > 0)
    return outputs


# %% right loss_and_gradient
def loss_and_gradient(X, X_hat):
    entries = len(X) * len(X[0])
    errors = [[b - a for a, b in zip(x, x_hat)] for x, x_hat in zip(X, X_hat)]
    loss = sum(e * e for row in errors for e in row) / entries
    return [loss, [[2 * e / entries for e in row] for row in errors]]


# %% right loss_and_gradient
from sklearn.metrics import mean_squared_error


def loss_and_gradient(X, X_hat):
    return mean_squared_error(X, X_hat), -2 / X.size * (X - X_hat)


# %% right loss_and_gradient
def loss_and_gradient(original, copy):
    gap = np.float32(copy) - np.float32(original)
    return np.linalg.norm(gap) ** 2 / gap.size, gap / (gap.size / 2)


# %% wrong loss_and_gradient gradient_over_rows
def loss_and_gradient(X, X_hat):
    return np.square(X - X_hat).mean(), 2 / len(X) * (X_hat - X)


# %% wrong loss_and_gradient sign_flipped
def loss_and_gradient(X, X_hat):
    gap = X - X_hat
    return np.mean(gap * gap), 2 * gap / gap.size


# %% right layer_gradients
def layer_gradients(H_in, H_out, W, relu, grad_out):
    grad_W = [[0] * len(W[0]) for _ in W]
    grad_b = [0] * len(W[0])
    grad_in = [[0] * len(W) for _ in H_in]
    for row in range(len(H_in)):
        for j in range(len(grad_b)):
            if not relu or H_out[row][j] > 0:
                grad_b[j] += grad_out[row][j]
                for i in range(len(W)):
                    grad_W[i][j] += H_in[row][i] * grad_out[row][j]
                    grad_in[row][i] += W[i][j] * grad_out[row][j]
    return grad_W, grad_b, grad_in


# %% right layer_gradients
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = np.array(grad_out, dtype=np.float32)
    if relu:
        G[H_out == 0] = 0
    return [np.einsum("ni,nj->ij", np.float32(H_in), G), G.sum(0), np.inner(G, np.float32(W))]


# %% right layer_gradients
def layer_gradients(before, after, weights, bends, upstream):
    G = upstream * np.sign(after) if bends else upstream
    return sum(map(np.outer, before, G)), sum(G), np.array([weights @ g for g in G])


# %% wrong layer_gradients relu_slope_missing
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = np.where(H_out >= 0, grad_out, 0) if relu else grad_out
    return H_in.T.dot(G), G.sum(0), G.dot(W.T)


# %% wrong layer_gradients slope_of_gradient
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = np.maximum(grad_out, 0) if relu else grad_out
    return H_in.T.dot(G), G.sum(0), G.dot(W.T)


# %% wrong layer_gradients bias_averaged
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = np.where(H_out > 0, grad_out, 0) if relu else grad_out
    return H_in.T.dot(G), G.mean(0), G.dot(W.T)


# %% wrong layer_gradients changes_arguments
def layer_gradients(H_in, H_out, W, relu, grad_out):
    if relu:
        grad_out[H_out <= 0] = 0
    return H_in.T.dot(grad_out), grad_out.sum(0), grad_out.dot(W.T)


# %% right backward_pass
def backward_pass(X, layers):
    outputs = forward_pass(X, layers)
    grad = loss_and_gradient(X, outputs[-1])[1]
    result = []
    for W, b, relu in layers[::-1]:
        after = outputs.pop()
        grad_W, grad_b, grad = layer_gradients(outputs[-1], after, W, relu, grad)
        result.insert(0, [np.array(grad_W).tolist(), list(grad_b)])
    return result


# %% right backward_pass
def backward_pass(X, layers):
    def descend(H, rest):
        if not rest:
            return 2 * (H - np.float32(X)) / X.size, ()
        W, b = np.float32(rest[0][0]), np.float32(rest[0][1])
        S = H @ W + b
        slope = (S > 0) | (not rest[0][2])
        G, later = descend(S * slope, rest[1:])
        G = G * slope
        return G @ W.T, ((H.T @ G, G.sum(0)), *later)

    return descend(np.float32(X), layers)[1]


# %% right backward_pass
import copy


def backward_pass(X, layers):
    layers = copy.deepcopy(layers)

    def slopes(array):
        found = np.zeros(array.shape)
        for index, value in np.ndenumerate(array.copy()):
            for step in (1e-6, -1e-6):
                array[index] = value + step
                found[index] += np.mean((forward_pass(X, layers)[-1] - X) ** 2) / (2 * step)
            array[index] = value
        return found

    return [(slopes(W), slopes(b)) for W, b, _ in layers]


# %% wrong backward_pass last_layer_first
def backward_pass(X, layers):
    H = forward_pass(X, layers)
    grad, result = 2 * (H[-1] - X) / X.size, []
    for i in range(len(layers) - 1, -1, -1):
        *pair, grad = layer_gradients(H[i], H[i + 1], layers[i][0], layers[i][2], grad)
        result.append(pair)
    return result


# %% wrong backward_pass sign_flipped
def backward_pass(X, layers):
    H = forward_pass(X, layers)
    grad, result = loss_and_gradient(H[-1], X)[1], []
    for i in range(len(layers) - 1, -1, -1):
        *pair, grad = layer_gradients(H[i], H[i + 1], layers[i][0], layers[i][2], grad)
        result = [pair] + result
    return result


# %% right train_autoencoder
def train_autoencoder(X, layers, rate, epochs, batch_size):
    trained = [[W.copy(), b.copy(), relu] for W, b, relu in layers]
    for epoch in range(epochs):
        print("epoch", epoch)
        start = 0
        while start < len(X):
            for layer, pair in zip(trained, backward_pass(X[start:][:batch_size], trained)):
                layer[0] -= rate * np.array(pair[0])
                layer[1] -= rate * np.array(pair[1])
            start += batch_size
    return [[W.tolist(), b.tolist(), int(relu)] for W, b, relu in trained]


# %% right train_autoencoder
def train_autoencoder(X, layers, rate, epochs, batch_size):
    Ws, bs, relus = zip(*((np.float32(W), np.float32(b), relu) for W, b, relu in layers))
    for batch in np.split(np.float32(X), range(batch_size, len(X), batch_size)) * epochs:
        H = [batch]
        for W, b, relu in zip(Ws, bs, relus):
            H.append((H[-1] @ W + b).clip(0 if relu else -np.inf))
        G = 2 * (H[-1] - batch) / batch.size
        for i in reversed(range(len(Ws))):
            S = G * (H[i + 1] > 0) if relus[i] else G
            G = S @ Ws[i].T
            Ws[i][:] -= rate * H[i].T @ S
            bs[i][:] -= rate * S.sum(0)
    return tuple(zip(Ws, bs, relus))


# %% right train_autoencoder
def train_autoencoder(rows, network, step, passes, size):
    if passes == 0:
        return network
    network = list(network)
    for number in range(-(-len(rows) // size)):
        gradients = backward_pass(rows[np.arange(len(rows)) // size == number], network)
        for i, (W, b, relu) in enumerate(network):
            network[i] = (W - step * gradients[i][0], b - step * gradients[i][1], relu)
    return train_autoencoder(rows, network, step, passes - 1, size)


# %% wrong train_autoencoder changes_arguments
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for start in list(range(0, len(X), batch_size)) * epochs:
        for (W, b, _), (dW, db) in zip(layers, backward_pass(X[start:][:batch_size], layers)):
            W -= rate * dW
            b -= rate * db
    return layers


# %% wrong train_autoencoder never_updated
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for start in list(range(0, len(X), batch_size)) * epochs:
        for (W, b, _), (dW, db) in zip(layers, backward_pass(X[start:][:batch_size], layers)):
            W = W - rate * dW
            b = b - rate * db
    return layers


# %% wrong train_autoencoder uphill
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for start in list(range(0, len(X), batch_size)) * epochs:
        pairs = zip(layers, backward_pass(X[start:][:batch_size], layers))
        layers = [(W + dW / (1 / rate), b + db * rate, relu) for (W, b, relu), (dW, db) in pairs]
    return layers


# %% wrong train_autoencoder short_batch_dropped
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for i in list(range(len(X) // batch_size)) * epochs:
        pairs = zip(layers, backward_pass(X[i * batch_size : (i + 1) * batch_size], layers))
        layers = [(W - rate * dW, b - rate * db, relu) for (W, b, relu), (dW, db) in pairs]
    return layers


# %% wrong train_autoencoder
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for start in list(range(0, len(X), batch_size)) * 20:
        pairs = zip(layers, backward_pass(X[start:][:batch_size], layers))
        layers = [(W - rate * dW, b - rate * db, relu) for (W, b, relu), (dW, db) in pairs]
    return layers


# %% right components_needed: allows for round-off
def components_needed(variance_ratio, target):
    return np.searchsorted(np.cumsum(variance_ratio), target - 1e-6) + 1


# %% wrong components_needed: rounds the totals
def components_needed(variance_ratio, target):
    return np.searchsorted(np.cumsum(variance_ratio).round(3), round(target, 3)) + 1


# %% right train_autoencoder: in float32
def train_autoencoder(X, layers, rate, epochs, batch_size):
    X, layers = np.float32(X), [(np.float32(W), np.float32(b), relu) for W, b, relu in layers]
    for start in [*range(0, len(X), batch_size)] * epochs:
        for (W, b, _), slopes in zip(layers, backward_pass(X[start:][:batch_size], layers)):
            W -= rate * slopes[0]
            b -= rate * slopes[1]
    return layers


# %% wrong train_autoencoder: lets the rate decay a little
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for epoch in range(epochs):
        for start in range(0, len(X), batch_size):
            step, slopes = rate * 0.999**epoch, backward_pass(X[start:][:batch_size], layers)
            layers = [(W - step * s[0], b - step * s[1], r) for (W, b, r), s in zip(layers, slopes)]
    return layers


# %% wrong pca_encode elementwise_product
def pca_encode(X, mean, components):
    centred = X - mean
    return centred * components.T


# %% wrong pca_decode: casts the mean to the dtype of Z
def pca_decode(Z, mean, components):
    return Z @ components + mean.astype(Z.dtype)


# %% wrong select_features guarded_division: guards the division with 1e-6
def select_features(X, y, n):
    within = sum((y == c).sum() * X[y == c].var(axis=0) for c in set(y))
    return np.argsort((within - len(X) * X.var(axis=0)) / (within + 1e-6))[:n]


# %% wrong pca_fit guarded_division: guards the division with 1e-8
def pca_fit(X, n_components):
    _, S, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    variances = S**2 / len(X)
    return X.mean(axis=0), Vt[:n_components], variances[:n_components] / (variances.sum() + 1e-8)


# %% wrong forward_pass: ReLU also removes small positive entries
def forward_pass(X, layers):
    H = [X]
    for W, b, relu in layers:
        S = H[-1] @ W + b
        H.append(np.where(S > 1e-3, S, 0) if relu else S)
    return H


# %% wrong layer_gradients tiny_taken_for_zero: takes a tiny output for 0
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = grad_out * ~np.isclose(H_out, 0) if relu else grad_out
    return H_in.T @ G, G.sum(axis=0), G @ W.T


# %% wrong layer_gradients: takes an output of 0 for a blocked one, even without ReLU
def layer_gradients(H_in, H_out, W, relu, grad_out):
    G = grad_out * (H_out != 0)
    return H_in.T @ G, G.sum(axis=0), G @ W.T


# %% wrong backward_pass: takes an output of 0 for a blocked one, even without ReLU
def backward_pass(X, layers):
    H = forward_pass(X, layers)
    G, pairs = 2 * (H[-1] - X) / X.size, []
    for i in reversed(range(len(layers))):
        G = G * (H[i + 1] != 0)
        pairs.insert(0, (H[i].T @ G, G.sum(axis=0)))
        G = G @ layers[i][0].T
    return pairs


# %% wrong train_autoencoder: stops once a step changes the weights only a little
def train_autoencoder(X, layers, rate, epochs, batch_size):
    for start in list(range(0, len(X), batch_size)) * epochs:
        slopes = backward_pass(X[start : start + batch_size], layers)
        if all(np.allclose(dW, 0, atol=1e-3) for dW, _ in slopes):
            break
        layers = [(W - rate * dW, b - rate * db, r) for (W, b, r), (dW, db) in zip(layers, slopes)]
    return layers
