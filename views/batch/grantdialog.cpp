#include "views/batch/grantdialog.h"

#include "model/ask/assist/assistance.h"
#include "model/base/tr.h"
#include "model/edit/grants/granting.h"
#include "model/rules/capwords.h"
#include "model/workspace/background.h"
#include "views/batch/batchdialog.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QListWidget>
#include <QSpinBox>

namespace lsb {

namespace {

class GrantDialog : public BatchDialog
{
public:
    GrantDialog(QWidget *parent, Session &session, const JobNames &names, const std::string &resource)
        : BatchDialog(parent, session, Tr::tr("More for one user, for a while")), m_session(session),
          m_user(nameField(Domain::User, "user", Tr::tr("User"), names)),
          m_queue(nameField(Domain::Queue, "queue", Tr::tr("Queue"), names)), m_amount(new QSpinBox),
          m_resource(comboBox(Tr::tr("Resource"))), m_unit(hintLabel()),
          m_until(dateEdit(Tr::tr("Last day"), session.today().addDays(14))), m_reason(queryEdit(Tr::tr("Reason"))),
          m_groups(new QListWidget),
          m_shared(new QCheckBox(Tr::tr("Raise the shared limits in the way until the same day")))
    {
        hideNoteAndEndDate();
        m_queue->setPlaceholderText(Tr::tr("all queues together"));
        m_until->setObjectName("until");
        m_until->setMinimumDate(session.today());
        m_reason->setObjectName("reason");
        m_reason->setPlaceholderText(Tr::tr("Reason, such as a ticket"));
        m_shared->setObjectName("raiseShared");
        setUpAmount(resource);
        setUpGroups();
        const auto between = [](const QString &text) { return new QLabel(text); };
        addSetting(m_user->accessibleName(),
                   holding(row(wide(m_user), between(m_queue->accessibleName()), wide(m_queue))));
        addSetting(
            m_amount->accessibleName(),
            holding(row(m_amount, m_unit, m_resource, between(m_until->accessibleName()), m_until, wide(m_reason))));
        addSetting(m_groups->accessibleName(), m_groups);
        addSetting({}, m_shared);
        if (m_user->text().isEmpty())
            m_user->setFocus();
        else
            m_amount->setFocus();
        m_amount->selectAll();
    }

    void ask()
    {
        run([this](const Snapshot &snapshot) {
            const GrantOffer offer = offerFor(snapshot);
            listGroups(offer.openGroups);
            showSetting(m_shared, offer.meetsShared);
            if (offer.outcome.isEmpty() && !offer.batch.items.empty())
                conclude(objectionOf(offer), Tone::Warning);
            else
                conclude(offer.outcome);
            return offer.batch;
        });
    }

private:
    QLineEdit *nameField(Domain kind, const QString &objectName, const QString &label, const JobNames &names)
    {
        QLineEdit *field = queryEdit(label);
        field->setObjectName(objectName);
        if (names.contains(kind) && names.at(kind) != "*")
            field->setText(toText(names.at(kind)));
        completeNames(field, m_session, {kind});
        return field;
    }

    void setUpAmount(const std::string &resource)
    {
        m_amount->setObjectName("amount");
        m_amount->setAccessibleName(Tr::tr("Amount"));
        m_amount->setRange(0, int(largestNumber));
        m_unit->setWordWrap(false);
        m_resource->setObjectName("resource");
        for (const QString &measure : measuresOf(m_session.snapshot()))
            m_resource->addItem(resourceLabel(measure.toStdString()), measure);
        m_resource->setCurrentIndex(std::max(0, m_resource->findData(toText(resource))));
        const auto showUnit = [this] {
            const std::string chosen = m_resource->currentData().toString().toStdString();
            setOptionalText(m_unit, isMemory(chosen)
                                        ? toText(spelling(m_session.snapshot().unitOf(keyOfResource(chosen)->key)))
                                        : QString());
        };
        connect(m_resource, &QComboBox::currentIndexChanged, this, showUnit);
        showUnit();
    }

    void setUpGroups()
    {
        m_groups->setObjectName("groups");
        m_groups->setAccessibleName(Tr::tr("Is the user in"));
        m_groups->setFlow(QListView::LeftToRight);
        m_groups->setWrapping(true);
        m_groups->setResizeMode(QListView::Adjust);
        m_groups->setSpacing(space::tight);
        m_groups->setFixedHeight(space::control() + space::gap);
        connect(m_groups, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
            if (item->checkState() == Qt::Checked)
                m_memberships.insert(item->text().toStdString());
            else
                m_memberships.erase(item->text().toStdString());
            noteChange();
        });
    }

    void listGroups(const std::set<std::string> &groups)
    {
        showSetting(m_groups, !groups.empty());
        if (std::exchange(m_listed, groups) == groups)
            return;
        m_groups->clear();
        for (const std::string &group : groups) {
            auto *item = new QListWidgetItem(toText(group));
            item->setCheckState(m_memberships.contains(group) ? Qt::Checked : Qt::Unchecked);
            m_groups->addItem(item);
        }
    }

    QString objectionOf(const GrantOffer &offer) const
    {
        if (offer.meetsShared && !m_shared->isChecked())
            return Tr::tr("Shared limits are in the way. To raise them gives more to all who share them.");
        const BatchItem &first = offer.batch.items.front();
        return first.title.isEmpty() ? first.objection : first.title + ": " + first.objection;
    }

    GrantOffer offerFor(const Snapshot &snapshot) const
    {
        const std::optional<std::string> reason = m_session.codec().encode(m_reason->text().simplified());
        if (!reason)
            return {Batch::refused(Tr::tr("The file's encoding lacks a character of the reason."))};
        if (m_amount->value() == 0 || textOf(m_user).empty())
            return {{{}, {Tr::tr("Enter a user and an amount to see the limits in the way.")}}};
        const GrantRequest request{{textOf(m_user), textOf(m_queue), m_resource->currentData().toString().toStdString(),
                                    m_amount->value(), m_until->date()},
                                   *reason,
                                   m_shared->isChecked(),
                                   m_memberships};
        GrantOffer offer = offThread([&, now = m_session.now()] { return offerGrant(snapshot, request, now); });
        if (const QString notice = unknownUserNotice(snapshot, request.terms.user); !notice.isEmpty())
            offer.batch.remarks.prepend(notice);
        if (!offer.outcome.isEmpty())
            offer.outcome += ' ' + Tr::tr("After the last day, lsbedit warns. LSF keeps the grant until you end it.");
        return offer;
    }

    Session &m_session;
    QLineEdit *m_user;
    QLineEdit *m_queue;
    QSpinBox *m_amount;
    QComboBox *m_resource;
    QLabel *m_unit;
    QDateEdit *m_until;
    QLineEdit *m_reason;
    QListWidget *m_groups;
    QCheckBox *m_shared;
    std::set<std::string> m_listed;
    std::set<std::string, std::less<>> m_memberships;
};

} // namespace

void askForGrant(QWidget *parent, Session &session, const JobNames &names, const std::string &resource)
{
    session.workspace().drain();
    GrantDialog(parent, session, names, resource).ask();
}

} // namespace lsb
