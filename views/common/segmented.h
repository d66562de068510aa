#pragma once

#include <QWidget>

class QAbstractButton;

namespace lsb {

/// A few choices side by side, of which one is raised. It is one stop for Tab, and the arrow keys choose.
class Segmented : public QWidget
{
    Q_OBJECT

public:
    Segmented(const QString &name, const QStringList &labels);

    int count() const { return int(m_segments.size()); }
    /// -1 for none.
    int current() const { return m_current; }
    /// Emits nothing.
    void setCurrent(int index);
    QAbstractButton *segment(int index) const { return m_segments[index]; }

signals:
    /// By the user. It is the current one by then.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(int index);

    std::vector<QAbstractButton *> m_segments;
    int m_current = -1;
};

} // namespace lsb
