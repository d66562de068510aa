#pragma once

#include "views/common/theme.h"

#include <QDate>
#include <QLabel>
#include <QToolButton>

class QDateEdit;
class QScrollArea;

namespace lsb {

// The small parts that give all views one look.

/// One line that ends in … where there is no room, and then has all of it as its tool tip.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::WindowText);

    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// Plain text in the ink of a tone.
class TonedLabel : public QLabel
{
    Q_OBJECT

public:
    explicit TonedLabel(const QString &objectName = {}, Type type = Type::Body, Weight weight = Weight::Plain);

    void present(const QString &text, Tone tone = Tone::Plain);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Plain;
};

/// A figure or an answer, set off by a border.
class Card : public QWidget
{
public:
    explicit Card(QLayout *content);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// Gives the widget, and all within it, the colour of a page.
void showAsPage(QWidget *widget);
/// Fills a button with the accent.
void setPrimary(QWidget *button, bool isPrimary = true);

/// Our own rich text, in which every text from a file must be escaped, as inked() does.
QLabel *richLabel(const QString &objectName);
QString inked(const QString &text, const QColor &ink);

/// With a calendar, and written as the language does.
QDateEdit *dateEdit(const QString &name, QDate date);

/// At the top of a page.
QLabel *titleLabel(const QString &text = {});
/// Above a block of a page.
QLabel *captionLabel(const QString &text);
/// Looks like a link.
QToolButton *linkButton(const QString &text, const QString &iconName = {});
/// Flat and low, for the status bar.
QToolButton *statusButton(const QString &objectName, const QString &toolTip);
QToolButton *actionButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// A button that shows and hides the content, which starts hidden.
QToolButton *disclosure(const QString &text, QWidget *content);
/// Hides it where the text is empty.
void setOptionalText(QLabel *label, const QString &text);
/// It keeps its room while it is hidden, so that nothing moves.
void keepRoomFor(QWidget *widget);
/// Without a frame or a background of its own.
QScrollArea *scrolling(QLayout *content);
/// For a menu or a button, where & would be taken for a mnemonic.
QString withoutMnemonic(QString text);

} // namespace lsb
