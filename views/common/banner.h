#pragma once

#include "model/rules/finding.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include <functional>

namespace lsb {

/// A message across the window with buttons, for what must not be missed and need not interrupt.
class Banner : public QFrame
{
    Q_OBJECT

public:
    struct Choice {
        QString text;
        std::function<void()> run;
    };

    explicit Banner(const QString &name, Severity tint = Severity::Warning);

    /// An empty text hides the banner. The same text again changes nothing, so a closed banner stays closed.
    void present(const QString &text, const std::vector<Choice> &choices = {});
    QString text() const { return m_label->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_tint;
    QLabel *m_label;
    QBoxLayout *m_buttons;
    std::vector<Choice> m_choices;
};

} // namespace lsb
