#pragma once

#include "model/ceilings/reasons.h"

namespace lsb {

/// Who is hit by a change, in plain words.
struct Report {
    enum class Tone { Alarm, Loss, Gain, Plain };

    struct Line {
        Tone tone;
        /// Who and when, or what has changed.
        QString subject;
        /// "480 → 160 slots". May be empty.
        QString outcome = {};
        /// May be empty.
        QString remark = {};
    };

    struct Part {
        QString heading;
        std::vector<Line> lines;
    };

    /// None is empty.
    std::vector<Part> parts;
    QStringList caveats;

    /// The changes must be those between the two sides, with renames recognised.
    static Report of(const Impact &impact, const std::vector<MeaningChange> &changes);
    /// For a ticket or a terminal.
    QString text() const;
    static QString nothingText();
};

} // namespace lsb
