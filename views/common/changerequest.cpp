#include "views/common/changerequest.h"

#include "model/base/tr.h"
#include "views/common/effecttables.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace lsb {

namespace {

/// Returns the index of the answer, or -1. Enter cancels.
int askWithLines(QWidget *parent, const Question &question, const QStringList &answers)
{
    QDialog dialog(parent->window());
    dialog.setWindowTitle(QApplication::applicationName());
    showAsPage(&dialog);
    QLabel *text = plainLabel(question.text);
    text->setObjectName("question");
    text->setFont(fontOf(Type::Body, Weight::Strong));
    auto *lines = new Table("effects", Tr::tr("Effects of the changes"));
    const int width = std::min(space::letters(120), parent->window()->width() - 4 * space::page);
    lines->setFixedWidth(width);
    presentLines(*lines, rowsOfLines(question.lines));
    QScrollArea *area = scrolling(column(lines, Stretch()));
    area->setMinimumSize(width + space::block, std::min(lines->height(), parent->window()->height() / 2));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    int chosen = -1;
    for (int index = 0; index < answers.size(); ++index) {
        QPushButton *button = buttons->addButton(answers[index], QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&chosen, index] { chosen = index; });
    }
    QObject::connect(buttons, &QDialogButtonBox::clicked, &dialog, &QDialog::accept, Qt::QueuedConnection);
    dialog.setLayout(padded(spaced(column(text, wide(area), buttons), space::block)));
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
    dialog.exec();
    return chosen;
}

} // namespace

bool requestChange(Session &session, const ChangeRequest &request)
{
    const std::optional<std::string> bytes = session.encode(request.text);
    if (!bytes)
        return false;
    const Change change{request.key, *bytes, request.slot};
    const QString name = bytes->empty() ? Tr::tr("Clear %1") : Tr::tr("Set %1");
    const Task *task = session.newEntry().id == request.entry ? session.newEntry().task : nullptr;
    const auto plan = [change, task](const Snapshot &snapshot, const Entry &entry) {
        return task ? continueTask(snapshot, entry, *task, change) : setField(snapshot, entry, change);
    };
    Intent intent = Intent::forEntry(name.arg(request.key->name()), request.entry, plan);
    intent.run = request.run;
    intent.isTentative = request.isTentative;
    intent.onRefusal = [&session, request](const QString &reason) {
        if (!request.isTentative)
            session.leaveOut(request.key->name(), reason);
        if (request.onRefusal)
            request.onRefusal(reason);
        else
            session.notify(reason);
    };
    session.workspace().submit(std::move(intent));
    return true;
}

Question::Answer askForConsent(QWidget *parent, const Question &question)
{
    QStringList labels;
    for (const Question::Choice &choice : question.choices)
        labels << choice.label;
    const int index = question.lines.empty() ? ask(parent, question.text, labels, DefaultAnswer::Cancel)
                                             : askWithLines(parent, question, labels);
    return index < 0 ? Question::Answer::Cancel : question.choices[index].answer;
}

} // namespace lsb
