from confusion_gui.charts.text_fitting import shortened, wrapped


def test_bengali_signs_take_less_room_than_letters():
    assert wrapped("বাস্তবে ক্যান্সার", 40, lines=2) == "বাস্তবে\nক্যান্সার"


def test_wide_letters_are_cut_sooner():
    assert len(shortened("W" * 80, 20)) < len(shortened("a" * 80, 20)) == 20
