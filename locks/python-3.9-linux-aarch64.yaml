# Written by `repro env lock`. Do not edit.
format: 1
request: ee411b70c84c
conda:
- file: linux-aarch64/_openmp_mutex-4.5-20_gnu.conda
  sha256: a2527b1d81792a0ccd2c05850960df119c2b6d8f5fdec97f2db7d25dc23b1068
  size: 28926
- file: linux-aarch64/bzip2-1.0.8-h4777abc_10.conda
  sha256: 24eacc8a20fd7c4616566178562bef7f9344eb4a8700cfc3180fa75a6ff9d39f
  size: 194694
- file: noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda
  sha256: d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
  size: 129191
- file: linux-aarch64/icu-78.3-py311h3512406_2.conda
  sha256: 54d921defd947adb58a90e10203d3bfe6c1f209f5f1a1ad2c6a9f7617f2fb59e
  size: 14688525
- file: linux-aarch64/ld_impl_linux-aarch64-2.46.1-default_h1979696_103.conda
  sha256: 516808982ad26ebdc4a9d8f71ee86ea55d0bc95382b7bca80620e0ac220971f3
  size: 905349
- file: linux-aarch64/libexpat-2.8.5-h4154aff_0.conda
  sha256: d155b9ee74abac0865095a66ebb008be967937a6deea6e7666ba01ead4a155fc
  size: 79463
- file: linux-aarch64/libffi-3.7.0-hdaad0be_1.conda
  sha256: b1879d78b622c5f4817fd6d77fe7ae3ab7b501542e3c2f4ac77198c54c62c189
  size: 63137
- file: linux-aarch64/libgcc-16.2.0-h205dda4_7.conda
  sha256: eae7a3449d5a3b5351c5427137c076cc3fc826645c7bfc42dc10772b783826f1
  size: 627793
- file: linux-aarch64/libgcc-ng-16.2.0-he9431aa_7.conda
  sha256: d7502682cfce6f51aabd40bba63cd6b46db3d3e4b67abdb00f54ae72332523db
  size: 28711
- file: linux-aarch64/libgomp-16.2.0-h8acb6b2_7.conda
  sha256: 4406fd67c5beeb99b9372f9bf07aa3e40ca141e337eceebac3ff64aa72799494
  size: 617342
- file: linux-aarch64/liblzma-5.8.3-he30d5cf_1.conda
  sha256: f760669fd1cea27f689f411c0d5488e26ce50e382c9b63e4ad348f959850124a
  size: 125578
- file: linux-aarch64/libnsl-2.0.1-h86ecc28_1.conda
  sha256: c0dc4d84198e3eef1f37321299e48e2754ca83fd12e6284754e3cb231357c3a5
  size: 34831
- file: linux-aarch64/libsqlite-3.53.4-h399dd60_1.conda
  sha256: fae75e68e9dbc3c90dcf93d4bae6315f1330c95aaf1404a721e8468266c23475
  size: 972932
- file: linux-aarch64/libstdcxx-16.2.0-hef695bb_7.conda
  sha256: b241a3acfa9cdb1359112864a1241225533c92642de3000d52ae65ef5d3a9786
  size: 6236630
- file: linux-aarch64/libuuid-2.42.4-hd6fdeab_0.conda
  sha256: 4d94770cc7c47eb4a0d7b92f16d7a450506d1a82406d63c987d6208ab2fb8a16
  size: 36296
- file: linux-aarch64/libxcrypt-4.4.36-h31becfc_1.conda
  sha256: 6b46c397644091b8a26a3048636d10b989b1bf266d4be5e9474bf763f828f41f
  size: 114269
- file: linux-aarch64/libzlib-1.3.2-hdc9db2a_3.conda
  sha256: 76efa6cc9d7e6f5ee3bbca0939f64054af2bdfb3c3632531f8e633cf6c2ea41e
  size: 70108
- file: linux-aarch64/ncurses-6.6-h2b6f883_1.conda
  sha256: d69a04914139627f0a6bfd19412d6c7f1e37edc896af84a6011e07e8bc1e69fa
  size: 955422
- file: linux-aarch64/openssl-3.6.5-he6ad1d5_0.conda
  sha256: 238136f1df197ecd89bafd728a34d0642176f3170423d13d8276746d675a9485
  size: 3716078
- file: linux-aarch64/python-3.9.23-h0819846_0_cpython.conda
  sha256: e8b0944f7403855ea02c2f297b4684e1b60bcd576f987250c25bdf0cafcc3b47
  size: 12456021
- file: linux-aarch64/readline-8.3-ha7194a6_1.conda
  sha256: 80167dcf73a96b6d0c1bb2298d7b8b9bc21b27cc5bf56979f9c548b49a4d1722
  size: 364344
- file: linux-aarch64/tk-8.6.13-noxft_hf03c496_4.conda
  sha256: a1aa0d0f0b3d539644ff992e6dd0facf950c79df58fc37590ce5be84ff5e3f22
  size: 3664220
- file: noarch/tzdata-2026c-h151e31d_0.conda
  sha256: b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
  size: 118849
- file: linux-aarch64/zstd-1.5.7-h9d15635_7.conda
  sha256: 427fd14bcb3b8659796fecc682716617409350fb5a98e5b7b47558a10d1a2fc7
  size: 615477
