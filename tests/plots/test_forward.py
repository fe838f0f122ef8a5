from matplotlib.figure import Figure

from helpers.plots.forward import plot_lettered_network, plot_neuron, plot_numbered_network


def last_texts(ax, count):
    """The edge labels, in the order of the flat weights. The three layer names follow them."""
    return [text.get_text() for text in ax.texts if text.get_text()][-count - 3 : -3]


def test_numbers_go_unit_by_unit():
    ax = plot_numbered_network(Figure().subplots(), [1, 4], [[2, 5], [3, 6]], 7, [8, 9])
    assert last_texts(ax, 9) == list("123456789")


def test_a_symbol_names_its_source_and_then_its_unit():
    ax = plot_lettered_network(Figure().subplots(), inputs=1, size=2)
    alphas = [rf"$\alpha_{{{pair}}}$" for pair in ("01", "11", "02", "12")]
    assert last_texts(ax, 7) == alphas + [rf"$\beta_{{{j}}}$" for j in range(3)]


def test_a_neuron_lists_its_bias_first():
    ax = plot_neuron(Figure().subplots(), ["a", "b"], weights=[2, 3], bias=-7)
    assert [text.get_text() for text in ax.texts][-5:] == ["−7", "2", "3", "a", "b"]
