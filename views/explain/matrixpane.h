#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/workspace/session.h"
#include "views/common/viewjob.h"
#include "views/explain/matrixmodel.h"

#include <QComboBox>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

namespace lsb {

class Segmented;

/// Who may use what: the ceilings as a shaded table, worked out off the GUI thread.
class MatrixPane : public QWidget
{
    Q_OBJECT

public:
    explicit MatrixPane(Session &session);

    /// Follows the snapshot, if that has changed.
    void present(int minute);
    std::string resource() const { return m_resource->currentData().toString().toStdString(); }

    /// For the page to place, since the answer about a job goes by it too.
    QComboBox *resourceBox() const { return m_resource; }

signals:
    /// A job that stands for a cell.
    void jobChosen(const lsb::JobNames &names);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QTableView *createTable();
    void fitCells();
    void start();
    void ask(std::size_t mostGroups);
    void describe(const QModelIndex &cell);
    void offerKeeping();
    void take(const std::shared_ptr<const Matrix> &matrix);
    void open(const QModelIndex &index);

    Session &m_session;
    ViewJob m_job{this};
    MatrixModel *m_model;
    QComboBox *m_resource;
    QComboBox *m_across;
    Segmented *m_counting;
    QTableView *m_table;
    QLabel *m_description;
    QLabel *m_caveat;
    QToolButton *m_keep = nullptr;
    /// What the last work was started for.
    SnapshotPointer m_snapshot;
    std::pair<QDate, QTimeZone> m_week;
    int m_minute = 0;
};

} // namespace lsb
