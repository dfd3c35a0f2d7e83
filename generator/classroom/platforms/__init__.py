"""Course platforms and web forms: what they write, and the grades that they accept."""
