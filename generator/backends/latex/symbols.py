"""The command with which TeX sets each mathematical character."""

from __future__ import annotations


def _commands(table: str) -> dict[str, str]:
    """Read a table in which each character is followed by its command's name."""
    words = table.split()
    pairs = zip(words[::2], words[1::2], strict=True)
    return {character: "\\" + name for character, name in pairs}


COMMANDS = {
    **_commands(
        """
        α alpha  β beta  γ gamma  δ delta  ϵ epsilon  ε varepsilon  ζ zeta  η eta  θ theta
        ϑ vartheta  ι iota  κ kappa  λ lambda  μ mu  ν nu  ξ xi  π pi  ϖ varpi  ρ rho  ϱ varrho
        σ sigma  ς varsigma  τ tau  υ upsilon  ϕ phi  φ varphi  χ chi  ψ psi  ω omega
        Γ Gamma  Δ Delta  Θ Theta  Λ Lambda  Ξ Xi  Π Pi  Σ Sigma  Υ Upsilon  Φ Phi  Ψ Psi  Ω Omega

        ≤ leq  ≥ geq  ⩽ leqslant  ⩾ geqslant  ≰ nleq  ≱ ngeq  ≪ ll  ≫ gg
        ≈ approx  ∼ sim  ≃ simeq  ≅ cong  ≡ equiv  ∝ propto  ≺ prec  ≻ succ  ⪯ preceq  ⪰ succeq
        ∈ in  ∉ notin  ∋ ni  ⊂ subset  ⊆ subseteq  ⊊ subsetneq  ⊃ supset  ⊇ supseteq
        ∣ mid  ∤ nmid  ∥ parallel  ⊥ perp  ⊢ vdash  ⊨ models  ∴ therefore  ∵ because

        → to  ← gets  ↦ mapsto  ↔ leftrightarrow  ↑ uparrow  ↓ downarrow
        ⇐ Leftarrow  ⇒ Rightarrow  ⇔ Leftrightarrow  ⟵ longleftarrow  ⟶ longrightarrow
        ⟸ Longleftarrow  ⟹ Longrightarrow  ⟺ Longleftrightarrow

        ∪ cup  ∩ cap  ∖ setminus  ± pm  ∓ mp  × times  ÷ div  · cdot  ∗ ast  ⋆ star  ∘ circ
        • bullet  ⊕ oplus  ⊗ otimes  † dagger  ∧ wedge  ∨ vee
        ∑ sum  ∏ prod  ∫ int  ⋃ bigcup  ⋂ bigcap  ⋁ bigvee  ⋀ bigwedge

        ∅ emptyset  ⌀ varnothing  ¬ neg  ∀ forall  ∃ exists  ∄ nexists  ⊤ top  ∞ infty
        ∂ partial  ∇ nabla  ℓ ell  ℵ aleph  ′ prime  ∠ angle  △ triangle  ▽ triangledown
        □ square  ■ blacksquare  ✓ checkmark  … dots  ⋯ cdots  ⋮ vdots  ⋱ ddots
        % %  $ $  & &  # #  _ _

        { {  } }  ‖ |  ⟨ langle  ⟩ rangle  ⌈ lceil  ⌉ rceil  ⌊ lfloor  ⌋ rfloor  \\ backslash
        """
    ),
    "𝑓": "f",
    "𝑔": "g",
    "ℎ": "h",
    "𝑛": "n",
    "−": "-",
}
