#include "views/common/fittedtable.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>

namespace lsb {

FittedTable::FittedTable(const QString &objectName, const QString &name)
{
    setObjectName(objectName);
    m_grid.setParent(this);
    QTableView::setModel(&m_grid);
    styleAsList(this, name);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setStretchLastSection(true);
    localAction(this, Tr::tr("Copy the table"), QKeySequence::Copy, [this] { copyAll(); });
}

void FittedTable::fit()
{
    constexpr int mostRows = 12;
    for (int column = 0; column < std::min(m_grid.columnCount() - 1, 30); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + 28, horizontalHeader()->sectionSizeHint(column) + 6);
        setColumnWidth(column, std::min(wanted, 320));
    }
    const int scrollBar = horizontalHeader()->length() > std::max(viewport()->width(), 500)
                              ? style()->pixelMetric(QStyle::PM_ScrollBarExtent)
                              : 0;
    setFixedHeight(horizontalHeader()->sizeHint().height()
                   + std::min(m_grid.rowCount(), mostRows) * verticalHeader()->defaultSectionSize() + 2 * frameWidth()
                   + scrollBar);
}

void FittedTable::copyAll() const
{
    QApplication::clipboard()->setText(tableText(*this));
}

} // namespace lsb
