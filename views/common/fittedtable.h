#pragma once

#include "views/common/gridmodel.h"

#include <QTableView>

namespace lsb {

/// A table that is as tall as its rows, up to a point, and can be copied.
class FittedTable : public QTableView
{
    Q_OBJECT

public:
    FittedTable(const QString &objectName, const QString &name);

    GridModel &grid() { return m_grid; }
    /// After the rows have changed.
    void fit();
    void copyAll() const;

private:
    GridModel m_grid;
};

} // namespace lsb
