def test_trained_weights_can_play(partners, tmp_path):
    out = tmp_path / "mine.npz"
    trained = partners("train", "--edition", "plus", "--games", 20, "--out", out)
    assert "beats greedy" in trained.out
    assert {path.name for path in tmp_path.iterdir()} == {"mine.npz", "mine.curve.csv"}
    match = ("arena", f"hard:{out}", "hard", "--games", 3)
    assert "won 0 of 3" in partners(*match, "--edition", "plus").out
    assert partners(*match).refused("does not hold a network for the edition classic")


def test_a_place_that_cannot_be_written_is_refused_before_the_work(partners, tmp_path):
    assert partners("train", "--out", tmp_path / "nowhere" / "mine.npz").refused("folder")
