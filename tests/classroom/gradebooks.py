"""One class of two, as each LMS exports its gradebook."""

TABLES = {
    "canvas": [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "KNN (77)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", ""],
        ["    Points Possible", "", "", "", "", "12.50", "(read only)"],
        ["Núñez, José", "11", "0071", "jn", "A", "", "80.5"],
        ["Li, Wei", "12", "0072", "wl", "A", "3.00", ""],
    ],
    "moodle": [
        ["Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Last modified (grade)"],
        ["Participant 11", "José Núñez", "Submitted", "", "12.50", "-"],
        ["Participant 12", "Wei Li", "No submission", "", "12.50", "-"],
    ],
    "moodle in German": [
        [
            *("ID", "Vollständiger Name", "Status", "Bewertung", "Bestwertung"),
            *("Zuletzt geändert (Abgabe)", "Zuletzt geändert (Bewertung)"),
        ],
        ["Teilnehmer/in11", "José Núñez", "Abgegeben", "", "12,50", "-", "-"],
        ["Teilnehmer/in12", "Wei Li", "Keine Abgabe", "", "12,50", "-", "-"],
    ],
    "blackboard": [
        [
            *("Last Name", "First Name", "Username"),
            *("Total [Total Pts: up to 12.5 Score] |4", "KNN [Total Pts: 12.5 Score] |5"),
        ],
        ["Núñez", "José", "11", "", "Needs Grading"],
        ["Li", "Wei", "12", "", ""],
    ],
}
