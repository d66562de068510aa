#include "views/forms/windowseditor.h"

#include "model/base/tr.h"
#include "views/common/keyinput.h"
#include "views/common/widgets.h"

#include <QLabel>
#include <QLineEdit>

namespace lsb {

WindowsEditor::WindowsEditor(Session &session, const KeySpec &key)
    : ValueEditor(session, key), m_schedule(new ScheduleEditor(WeekSet::wholeWeek(), key.section)),
      m_expression(addField(Tr::tr("LSF expression")))
{
    m_expression->setObjectName("expression");
    m_schedule->addDetail(row(new QLabel(m_expression->accessibleName()), wide(m_expression)));
    setLayout(column(m_schedule));
    setMainField(m_schedule);
    const auto takePeriods = [this] {
        if (m_schedule->objection().isEmpty())
            m_expression->setText(toText(m_schedule->text()));
    };
    connect(m_schedule, &ScheduleEditor::typed, this, [this, takePeriods] {
        takePeriods();
        awaitPause();
    });
    connect(m_schedule, &ScheduleEditor::edited, this, [this, takePeriods] {
        takePeriods();
        commit();
    });
    connect(m_expression, &QLineEdit::textEdited, this, [this] { m_schedule->load(textOf(m_expression)); });
}

bool WindowsEditor::present(std::string_view text)
{
    m_expression->setText(toText(text));
    if (!m_schedule->load(text))
        m_schedule->showDetails();
    return true;
}

std::string WindowsEditor::text() const
{
    // Times that cannot be read count as a change, so that they are objected to.
    return textOf(m_expression) + (objection().isEmpty() ? "" : "?");
}

} // namespace lsb
