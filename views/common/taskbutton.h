#pragma once

#include <QToolButton>

namespace lsb {

/// A card that starts something: its title, and one line that says what it does.
class TaskButton : public QToolButton
{
    Q_OBJECT

public:
    TaskButton(const QString &title, const QString &help);
    /// With its text, its status tip and its name.
    explicit TaskButton(QAction *action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// In rows of so many.
QLayout *gridOf(const QWidgetList &cards, int columns);

} // namespace lsb
