from game.ui.screens.home.title import Title
from tools.soak import play_one


def test_the_soak_plays_a_game_from_the_start_screen_and_back(launch_window):
    robot = launch_window(size=(800, 480))
    play_one(robot, 1)
    assert isinstance(robot.app.scene, Title)
    assert [champion.games for champion in robot.app.store.fame()] == [1, 1]
