#pragma once

#include <QListView>
#include <QStringListModel>

namespace lsb {

struct Chip {
    QString name;
    /// A faint word before the name, such as its kind.
    QString prefix = {};
    /// It is grey, and not in the accent.
    bool isAside = false;
};

/// Names as small boxes that flow over a few lines, and scroll beyond that.
class ChipView : public QListView
{
    Q_OBJECT

public:
    explicit ChipView(const QString &name);

    /// Each with its prefix.
    QStringList names() const { return m_model.stringList(); }
    const std::vector<Chip> &chips() const { return m_chips; }
    void setChips(std::vector<Chip> chips);
    /// The rows of the selected names, front to back.
    std::vector<int> selectedRows() const;
    /// It is as wide as its names, up to this.
    void setRoom(int width);

signals:
    void removeClicked(int row);
    void hovered(const QString &name, const QPoint &globalPosition);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void fit();

    std::vector<Chip> m_chips;
    QStringListModel m_model;
    int m_room = 0;
};

} // namespace lsb
