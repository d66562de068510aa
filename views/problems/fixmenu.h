#pragma once

#include "model/workspace/session.h"
#include "views/common/parts.h"

#include <QMenu>

namespace lsb {

/// Something that can be done about a finding.
struct Remedy {
    QString title;
    std::function<void()> run;
    /// It changes the file so that the finding goes away.
    bool isFix = false;
};

/// The quick fixes, then the way to the other end of a clash, Locate, and the allow comment.
std::vector<Remedy> remediesFor(Session &session, const Finding &finding, QWidget *parent);
/// Empty if it has no fix.
QString firstFixTitle(const Snapshot &snapshot, const Finding &finding);
void addRemedies(QMenu *menu, Session &session, const Finding &finding);

/// Does nothing if it has none.
void applyFirstFix(Session &session, const Finding &finding, QWidget *parent);
/// The gravest of the selected entry, or else the closest to it of the file's gravest. Null if there are none.
const Finding *nearestFinding(const Session &session);

} // namespace lsb
