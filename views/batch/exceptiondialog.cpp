#include "views/batch/exceptiondialog.h"

#include "model/base/tr.h"
#include "model/edit/entries/exceptions.h"
#include "model/limits/capwords.h"
#include "model/limits/limitmodel.h"
#include "views/batch/batchdialog.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QDateEdit>
#include <QSpinBox>

namespace lsb {

void offerException(QWidget *parent, Session &session, const std::map<Domain, std::string> &names,
                    const std::string &resource)
{
    session.workspace().drain();
    BatchDialog dialog(parent, session, Tr::tr("More for one user, for a while"));
    const auto fieldFor = [&](Domain kind, const QString &label, const QString &placeholder) {
        QLineEdit *field = queryEdit(label);
        field->setPlaceholderText(placeholder);
        field->setText(names.contains(kind) ? toText(names.at(kind)) : QString());
        completeNames(field, session, {kind});
        dialog.addSetting(label, field);
        return field;
    };
    QLineEdit *user = fieldFor(Domain::User, Tr::tr("User"), {});
    QLineEdit *queue = fieldFor(Domain::Queue, Tr::tr("Queue"), Tr::tr("all queues"));
    user->setObjectName("user");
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
    (user->text().isEmpty() ? static_cast<QWidget *>(user) : amount)->setFocus();
    amount->selectAll();
    dialog.run([&](const Snapshot &snapshot) {
        const std::optional<std::string> text = session.codec().encode(reason->text());
        if (!text)
            return Batch::refused(Tr::tr("The file's encoding lacks a character of the reason."));
        if (amount->value() == 0 || textOf(user).empty())
            return Batch{{}, {Tr::tr("Enter a user and an amount to see the limits in the way.")}};
        std::map<Domain, std::string> scope{{Domain::User, textOf(user)}};
        if (!textOf(queue).empty())
            scope[Domain::Queue] = textOf(queue);
        return grantException(
            snapshot, {scope, kind->currentData().toString().toStdString(), amount->value(), until->date(), *text});
    });
}

} // namespace lsb
