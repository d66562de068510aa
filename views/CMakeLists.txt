lsbedit_sources(sources calendar common distribution explain forms outline problems review tables text)
add_library(lsb_views STATIC ${sources})
set_target_properties(lsb_views PROPERTIES AUTOMOC ON)
target_link_libraries(lsb_views PUBLIC lsb_document Qt6::Svg Qt6::Widgets ${highlighting})
target_precompile_headers(lsb_views PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFutureWatcher> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit>
    <QMenu> <QMessageBox> <QPainter> <QPlainTextEdit> <QPushButton> <QSettings> <QStyledItemDelegate> <QTableView>
    <QTimeZone> <QToolButton> <QUndoStack> <algorithm> <deque> <map> <ranges> <set> <span> <unordered_map>)
