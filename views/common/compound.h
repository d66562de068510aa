#pragma once

#include <QFocusEvent>
#include <QPointer>
#include <QWidget>

namespace lsb {

/// A widget of several fields, which hands its focus on to one of them. With a focus proxy, Qt would make it a stop of
/// its own for Tab, wherever it was created, and Tab would jump back from there.
class Compound : public QWidget
{
public:
    using QWidget::QWidget;

    void setMainField(QWidget *field) { m_main = field; }

protected:
    void focusInEvent(QFocusEvent *event) override
    {
        if (m_main)
            m_main->setFocus(event->reason());
    }

private:
    QPointer<QWidget> m_main;
};

} // namespace lsb
