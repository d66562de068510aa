#pragma once

#include <QListView>
#include <QStringListModel>

namespace lsb {

/// Names as small boxes that flow over a few lines, and scroll beyond that.
class ChipView : public QListView
{
    Q_OBJECT

public:
    explicit ChipView(const QString &name);

    QStringList names() const { return m_model.stringList(); }
    void setNames(const QStringList &names);
    /// The rows of the selected names, front to back.
    std::vector<int> selectedRows() const;

signals:
    void removeClicked(int row);
    void hovered(const QString &name, const QPoint &globalPosition);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitHeight();

    QStringListModel m_model;
};

} // namespace lsb
