"""The shapes of answers: how each is read, compared, credited and asked for.

Reading keeps three rules. It never sees the right answer. It skips nothing: each word and sign is
part of the value, or is dress, or is in a remark. And a remark cannot change the answer.
"""
