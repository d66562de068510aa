lsbedit_layer(common common QOBJECTS USES lsb_workspace Qt6::Svg Qt6::Widgets)
target_precompile_headers(lsb_common PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFutureWatcher> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit>
    <QMenu> <QMessageBox> <QPainter> <QPlainTextEdit> <QPushButton> <QSettings> <QStyledItemDelegate> <QTableView>
    <QTimeZone> <QToolButton> <QUndoStack> <algorithm> <deque> <map> <ranges> <set> <span> <unordered_map>)

add_library(lsb_views INTERFACE)
function(lsbedit_view name)
    lsbedit_layer(${name} ${name} QOBJECTS USES lsb_common ${ARGN})
    target_precompile_headers(lsb_${name} REUSE_FROM lsb_common)
    target_link_libraries(lsb_views INTERFACE lsb_${name})
endfunction()

lsbedit_view(distribution)
lsbedit_view(outline)
lsbedit_view(review)
lsbedit_view(schedule)
lsbedit_view(batch lsb_schedule)
lsbedit_view(explain lsb_batch)
lsbedit_view(problems lsb_batch)
lsbedit_view(tables lsb_batch)
lsbedit_view(text lsb_problems ${highlighting})
lsbedit_view(forms lsb_distribution lsb_problems lsb_tables)
lsbedit_view(calendar lsb_schedule)
