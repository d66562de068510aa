<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB" sourcelanguage="en_GB">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n slot</numerusform>
            <numerusform>%n slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s)</source>
        <translation>
            <numerusform>%n job</numerusform>
            <numerusform>%n jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pending job(s) per scheduling cycle</source>
        <translation>
            <numerusform>%n pending job per scheduling cycle</numerusform>
            <numerusform>%n pending jobs per scheduling cycle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n host</numerusform>
            <numerusform>%n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n package(s)</source>
        <translation>
            <numerusform>%n package</numerusform>
            <numerusform>%n packages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n licence(s)</source>
        <translation>
            <numerusform>%n licence</numerusform>
            <numerusform>%n licences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more branch(es) below.</source>
        <translation>
            <numerusform>%n more branch below.</numerusform>
            <numerusform>%n more branches below.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n match(es).</source>
        <translation>
            <numerusform>Replaced %n match.</numerusform>
            <numerusform>Replaced %n matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved with %n error(s).</source>
        <translation>
            <numerusform>Saved with %n error.</numerusform>
            <numerusform>Saved with %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counted from %n host(s) and their MXJ in the cluster&apos;s files.</source>
        <translation>
            <numerusform>Counted from %n host and their MXJ in the cluster&apos;s files.</numerusform>
            <numerusform>Counted from %n hosts and their MXJ in the cluster&apos;s files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The slots of %n host(s) are not known.</source>
        <translation>
            <numerusform>The slots of %n host are not known.</numerusform>
            <numerusform>The slots of %n hosts are not known.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Counted from %n host(s) in the output of bhosts or lshosts.</source>
        <translation>
            <numerusform>Counted from %n host in the output of bhosts or lshosts.</numerusform>
            <numerusform>Counted from %n hosts in the output of bhosts or lshosts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n change(s)</source>
        <translation>
            <numerusform>Review %n change</numerusform>
            <numerusform>Review %n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more limit(s) may apply.</source>
        <translation>
            <numerusform>%n more limit may apply.</numerusform>
            <numerusform>%n more limits may apply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n more with the same times…</source>
        <translation>
            <numerusform>Change %n more with the same times…</numerusform>
            <numerusform>Change %n more with the same times…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) without one clear fix stay.</source>
        <translation>
            <numerusform>%n finding without one clear fix stays.</numerusform>
            <numerusform>%n findings without one clear fix stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) aligned</source>
        <translation>
            <numerusform>%n line aligned</numerusform>
            <numerusform>%n lines aligned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a table of %n row(s)</source>
        <translation>
            <numerusform>a table of %n row</numerusform>
            <numerusform>a table of %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) without a limit: tick what is meant as a new one.</source>
        <translation>
            <numerusform>%n row without a limit: tick what is meant as a new one.</numerusform>
            <numerusform>%n rows without a limit: tick what is meant as a new one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n change(s) ticked</source>
        <translation>
            <numerusform>%1 of %n change ticked</numerusform>
            <numerusform>%1 of %n changes ticked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n entries are selected</source>
        <translation>
            <numerusform>%n entry is selected</numerusform>
            <numerusform>%n entries are selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(%n user(s))</source>
        <translation>
            <numerusform>(%n user)</numerusform>
            <numerusform>(%n users)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>And %n more like these.</numerusform>
            <numerusform>And %n more like these.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s): %1</source>
        <translation>
            <numerusform>%n change: %1</numerusform>
            <numerusform>%n changes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new finding(s)</source>
        <translation>
            <numerusform>%n new finding</numerusform>
            <numerusform>%n new findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln running job(s), %1</source>
        <translation>
            <numerusform>%Ln running job, %1</numerusform>
            <numerusform>%Ln running jobs, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes at %1, where %n other(s) change at %2.</source>
        <translation>
            <numerusform>Changes at %1, where %n other changes at %2.</numerusform>
            <numerusform>Changes at %1, where %n others change at %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) old</source>
        <translation>
            <numerusform>%n minute old</numerusform>
            <numerusform>%n minutes old</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) old</source>
        <translation>
            <numerusform>%n hour old</numerusform>
            <numerusform>%n hours old</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) old</source>
        <translation>
            <numerusform>%n day old</numerusform>
            <numerusform>%n days old</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Review has %n more row(s).</source>
        <translation>
            <numerusform>The Review has %n more row.</numerusform>
            <numerusform>The Review has %n more rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster gains %n host(s): %1.</source>
        <translation>
            <numerusform>The cluster gains %n host: %1.</numerusform>
            <numerusform>The cluster gains %n hosts: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster loses %n host(s): %1.</source>
        <translation>
            <numerusform>The cluster loses %n host: %1.</numerusform>
            <numerusform>The cluster loses %n hosts: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 join(s) %2.</source>
        <translation>
            <numerusform>%1 joins %2.</numerusform>
            <numerusform>%1 join %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leave(s) %2.</source>
        <translation>
            <numerusform>%1 leaves %2.</numerusform>
            <numerusform>%1 leave %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now belong(s) to %2, %3.</source>
        <translation>
            <numerusform>%1 now belongs to %2, %3.</numerusform>
            <numerusform>%1 now belong to %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer belong(s) to %2, %3.</source>
        <translation>
            <numerusform>%1 no longer belongs to %2, %3.</numerusform>
            <numerusform>%1 no longer belong to %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) from %2 to %3, %4.</source>
        <translation>
            <numerusform>%1 moves from %2 to %3, %4.</numerusform>
            <numerusform>%1 move from %2 to %3, %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may now reserve %2, %3.</source>
        <translation>
            <numerusform>%1 may now reserve %2, %3.</numerusform>
            <numerusform>%1 may now reserve %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may no longer reserve %2, %3.</source>
        <translation>
            <numerusform>%1 may no longer reserve %2, %3.</numerusform>
            <numerusform>%1 may no longer reserve %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now share(s) %2 with the others.</source>
        <translation>
            <numerusform>%1 now shares %2 with the others.</numerusform>
            <numerusform>%1 now share %2 with the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer count(s) towards %2.</source>
        <translation>
            <numerusform>%1 no longer counts towards %2.</numerusform>
            <numerusform>%1 no longer count towards %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n person</numerusform>
            <numerusform>%n people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queue(s)</source>
        <translation>
            <numerusform>%n queue</numerusform>
            <numerusform>%n queues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n application(s)</source>
        <translation>
            <numerusform>%n application</numerusform>
            <numerusform>%n applications</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n project(s)</source>
        <translation>
            <numerusform>%n project</numerusform>
            <numerusform>%n projects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in the queue(s) %2</source>
        <translation>
            <numerusform>%1 in queue %2</numerusform>
            <numerusform>%1 in the queues %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the jobs of %n limit(s)</source>
        <translation>
            <numerusform>the jobs of %n limit</numerusform>
            <numerusform>the jobs of %n limits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may reserve %2, %3.</source>
        <translation>
            <numerusform>%1 may reserve %2, %3.</numerusform>
            <numerusform>%1 may reserve %2, %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Review has %n row(s) on it.</source>
        <translation>
            <numerusform>The Review has %n row on it.</numerusform>
            <numerusform>The Review has %n rows on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now administer(s) the cluster, so no queue&apos;s USERS bars them.</source>
        <translation>
            <numerusform>%1 now administers the cluster, so no queue&apos;s USERS bars them.</numerusform>
            <numerusform>%1 now administer the cluster, so no queue&apos;s USERS bars them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer administer(s) the cluster.</source>
        <translation>
            <numerusform>%1 no longer administers the cluster.</numerusform>
            <numerusform>%1 no longer administer the cluster.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has/have another model, type or resource.</source>
        <translation>
            <numerusform>%1 has another model, type or resource.</numerusform>
            <numerusform>%1 have another model, type or resource.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lose(s) the guarantee of %2.</source>
        <translation>
            <numerusform>%1 loses the guarantee of %2.</numerusform>
            <numerusform>%1 lose the guarantee of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now share(s) the guarantee of %2.</source>
        <translation>
            <numerusform>%1 now shares the guarantee of %2.</numerusform>
            <numerusform>%1 now share the guarantee of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n share(s)</source>
        <translation>
            <numerusform>%n share</numerusform>
            <numerusform>%n shares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, counted from %n host(s)</source>
        <translation>
            <numerusform>%1, counted from %n host</numerusform>
            <numerusform>%1, counted from %n hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln limit(s) that do not apply</source>
        <translation>
            <numerusform>%Ln limit that does not apply</numerusform>
            <numerusform>%Ln limits that do not apply</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pending job(s)</source>
        <translation>
            <numerusform>%Ln pending job</numerusform>
            <numerusform>%Ln pending jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln finding</numerusform>
            <numerusform>%Ln findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to %1</source>
        <translation>
            <numerusform>%Ln change to %1</numerusform>
            <numerusform>%Ln changes to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln entries</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other limit(s) hold only some of these jobs.</source>
        <translation>
            <numerusform>%Ln other limit holds only some of these jobs.</numerusform>
            <numerusform>%Ln other limits hold only some of these jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln host</numerusform>
            <numerusform>%Ln hosts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of unknown size</source>
        <translation>
            <numerusform>%Ln of unknown size</numerusform>
            <numerusform>%Ln of unknown size</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) have none</source>
        <translation>
            <numerusform>%Ln group has none</numerusform>
            <numerusform>%Ln groups have none</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) wait</source>
        <translation>
            <numerusform>%Ln job waits</numerusform>
            <numerusform>%Ln jobs wait</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln limit(s)</source>
        <translation>
            <numerusform>%Ln limit</numerusform>
            <numerusform>%Ln limits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expectation(s) broken</source>
        <translation>
            <numerusform>%n expectation broken</numerusform>
            <numerusform>%n expectations broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n expectation(s) mended</source>
        <translation>
            <numerusform>%n expectation mended</numerusform>
            <numerusform>%n expectations mended</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rename and Retire leave %n line(s) for you to change. A click leads to each.</source>
        <translation>
            <numerusform>Rename and Retire leave %n line for you to change. A click leads to it.</numerusform>
            <numerusform>Rename and Retire leave %n lines for you to change. A click leads to each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring %n change(s) into this file</source>
        <translation>
            <numerusform>Bring %n change in</numerusform>
            <numerusform>Bring %n changes in</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to choose from</source>
        <translation>
            <numerusform>%Ln change to choose from</numerusform>
            <numerusform>%Ln changes to choose from</numerusform>
        </translation>
    </message>
</context>
</TS>
