"""The tab bar and the open tab."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QTabBar, QWidget

from confusion_gui.present.translation import show, tr
from confusion_gui.ui import theme
from confusion_gui.ui.state import State
from confusion_gui.ui.state.tabs import TABS, TabId
from confusion_gui.ui.tabs.pages import make_page
from confusion_gui.ui.widgets.layouts import column, row, rule, scrolling
from confusion_gui.ui.widgets.view import View


class TabArea(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "panel")
        self.setObjectName("tab_area")
        self._pages: dict[TabId, QWidget] = {}
        self._views: dict[TabId, View] = {}
        self._bar = QTabBar()
        self._bar.setObjectName("tabs")
        self._bar.setAccessibleName(tr("Views of the result"))
        self._bar.setDrawBase(False)
        self._bar.setExpanding(False)
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab in TABS.values():
            self._bar.addTab(show(tab.title))
        self._bar.tabBarClicked.connect(self._take_focus)
        self.setFocusProxy(self._bar)
        self._bar.currentChanged.connect(lambda index: state.look(list(TABS)[index]))
        # The pages' own sizes never reach the window's layout, so a keystroke lays out no more than its tab.
        self._holder, self._stack = QWidget(), column(margins=(1, 1))
        self._holder.setLayout(self._stack)
        self._holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._holder.setMinimumHeight(theme.em(13))
        self._stack.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        layout = column(row(self._bar, margins=(12, 0)), rule(), self._holder, gap=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.refresh()

    @property
    def page(self) -> View:
        return self._views[self.state.tab]

    def _take_focus(self) -> None:
        if self.state.has_data:  # typed counts keep it, so that typing goes on
            self._bar.setFocus()

    def on_change(self) -> None:
        """Refresh even while hidden, so that no page outlives what it shows."""
        self.refresh()

    def refresh(self) -> None:
        state = self.state
        self._bar.blockSignals(True)
        for index, tab in enumerate(TABS.values()):
            if (applies := tab.applies(state.analysis)) != self._bar.isTabVisible(index):
                self._bar.setTabVisible(index, applies)
        self._bar.setCurrentIndex(list(TABS).index(state.tab))
        self._bar.blockSignals(False)
        for tab_id, page in self._pages.items():
            if tab_id != state.tab or not state.is_current:
                if page.isAncestorOf(QApplication.focusWidget() or self):
                    self._bar.setFocus()  # or Qt would pass it on to the menu bar's buttons
                page.hide()
        self.build_page(state.tab)
        self._pages[state.tab].setVisible(state.is_current)

    def build_page(self, tab_id: TabId) -> None:
        if tab_id in self._pages:
            return
        view = self._views[tab_id] = make_page(tab_id, self.state)
        view.setObjectName(f"tab_{tab_id}")
        page = self._pages[tab_id] = scrolling(view) if TABS[tab_id].scrolls else view
        page.setAccessibleName(show(TABS[tab_id].title))
        if page is not view:
            page.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keyboard can scroll it
        page.hide()
        self._stack.addWidget(page)
        page.ensurePolished()
