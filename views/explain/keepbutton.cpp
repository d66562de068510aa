#include "views/explain/keepbutton.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QMenu>

namespace lsb {

QToolButton *keepButton(Session &session, const QString &objectName, const std::function<KeptCeiling()> &shown)
{
    QToolButton *button = textButton(Tr::tr("Keep it so"),
                                     Tr::tr("Adds an expectation, which guards this ceiling against later changes."));
    button->setObjectName(objectName);
    auto *menu = new QMenu(button->text(), button);
    for (const bool isAtLeast : {true, false}) {
        menu->addAction(isAtLeast ? Tr::tr("Never &less than now") : Tr::tr("Never &more than now"), button,
                        [&session, shown, isAtLeast] {
                            KeptCeiling kept = shown();
                            kept.isAtLeast = isAtLeast;
                            const auto plan = [kept](const Snapshot &snapshot) { return keepCeiling(snapshot, kept); };
                            if (session.produce({Tr::tr("Keep it so"), plan}))
                                session.showForm(findKey(SectionKind::Expectation, Key::Description));
                        });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace lsb
