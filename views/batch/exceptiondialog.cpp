#include "views/batch/exceptiondialog.h"

#include "model/base/tr.h"
#include "model/edit/entries/exceptions.h"
#include "model/words/capwords.h"
#include "views/batch/batchdialog.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"
#include "views/explain/matrixpane.h"

#include <QDateEdit>
#include <QSpinBox>

namespace lsb {

void offerException(QWidget *parent, Session &session, const std::map<Domain, std::string> &names,
                    const std::string &resource)
{
    session.workspace().drain();
    BatchDialog dialog(parent, session, Tr::tr("Temporary exception for %1").arg(toText(names.at(Domain::User))));
    QComboBox *kind = comboBox(Tr::tr("Resource"));
    std::vector<std::string_view> resources = LimitModel(session.snapshot()).resources();
    std::erase_if(resources, isRelative);
    listResources(kind, resources);
    kind->setCurrentIndex(std::max(0, kind->findData(toText(resource))));
    auto *amount = new QSpinBox;
    amount->setObjectName("amount");
    amount->setAccessibleName(Tr::tr("Amount"));
    amount->setRange(0, int(largestNumber));
    QDateEdit *until = dateEdit(Tr::tr("Last day"), session.today().addDays(14));
    until->setObjectName("until");
    dialog.hideNoteAndEndDate();
    until->setMinimumDate(session.today());
    QLineEdit *reason = queryEdit(Tr::tr("Reason"));
    reason->setObjectName("reason");
    reason->setPlaceholderText(Tr::tr("It becomes a comment in the file"));
    dialog.addSetting(Tr::tr("Amount"), holding(row(amount, kind, Stretch())));
    dialog.addSetting(
        Tr::tr("Last day"),
        holding(row(until, wide(hintLabel(
                               Tr::tr("After it, lsbedit warns. LSF keeps the exception until you take it back."))))));
    dialog.addSetting(Tr::tr("Reason"), reason);
    // A pending job also has a project and an application, but the user is to get more for all jobs.
    std::map<Domain, std::string> scope = names;
    std::erase_if(scope, [](const auto &name) { return name.first != Domain::User && name.first != Domain::Queue; });
    amount->setFocus();
    amount->selectAll();
    dialog.run([&](const Snapshot &snapshot) {
        const std::optional<std::string> text = session.codec().encode(reason->text());
        if (!text)
            return Batch::refused(Tr::tr("The file's encoding lacks a character of the reason."));
        if (amount->value() == 0)
            return Batch{{}, {Tr::tr("Enter an amount to see the caps in its way.")}};
        return grantException(
            snapshot, {scope, kind->currentData().toString().toStdString(), amount->value(), until->date(), *text});
    });
}

} // namespace lsb
