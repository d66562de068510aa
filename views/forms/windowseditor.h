#pragma once

#include "views/forms/valueeditor.h"
#include "views/schedule/scheduleeditor.h"

namespace lsb {

/// The schedule editor as a field of the form.
class WindowsEditor : public ValueEditor
{
    Q_OBJECT

public:
    WindowsEditor(Session &session, const KeySpec &key);

protected:
    bool present(std::string_view text) override;
    std::string text() const override;
    QString objection() const override { return m_schedule->objection(); }

private:
    ScheduleEditor *m_schedule;
    QLineEdit *m_expression;
};

} // namespace lsb
